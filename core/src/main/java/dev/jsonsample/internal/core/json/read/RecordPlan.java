package dev.jsonsample.internal.core.json.read;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.json.codegen.Codegen;
import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.Violations;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which columns to decode from each JSON record, and with which options. Immutable. */
public final class RecordPlan implements Serializable {
  private static final long serialVersionUID = 1;

  private final Struct schema;
  private final Struct columns;
  private final JsonOptions options;
  private final @Nullable RecordMatch only;
  private final boolean hasRules;
  private final Codegen codegen;

  /** The columns that the reader fills, and no key of a record does. */
  private final ArrayList<String> unkeyed = new ArrayList<>();

  /** The keys that a record may have, in the schema's order. */
  private final LinkedHashSet<String> keys = new LinkedHashSet<>();

  /** Plans a decoding with no generated code. */
  public RecordPlan(Struct schema, Struct columns, JsonOptions options) {
    this(schema, columns, options, Codegen.OFF);
  }

  /**
   * Plans the decoding.
   *
   * @param columns the part of the schema that the query uses. Any other column is left null
   * @throws IllegalArgumentException if the schema lacks a column that the options need
   */
  public RecordPlan(Struct schema, Struct columns, JsonOptions options, Codegen codegen) {
    this.codegen = codegen;
    this.schema = schema;
    this.columns = columns;
    this.options = options;
    options.badDataColumn().ifPresent(unkeyed::add);
    if (options.root().isKeyed()) {
      unkeyed.add(RootPath.KEY_COLUMN);
    }
    Set<String> inSchema = schema.fields().stream().map(Field::column).collect(toSet());
    columns.fields().stream()
        .map(Field::column)
        .filter(not(inSchema::contains))
        .forEach(unkeyed::add);
    schema.fields().stream()
        .filter(field -> !unkeyed.contains(field.column()))
        .forEach(field -> keys.add(field.key()));
    this.only = RecordMatch.of(RecordMatch.withStoredIn(schema, options.all())).orElse(null);
    if (only != null && unkeyed.contains(only.keys().get(0))) {
      throw options.all().invalid(RecordMatch.OPTION, "about a key of the records themselves");
    }
    this.hasRules =
        !options.root().isEmpty()
            || only != null
            || SchemaNode.root(schema).preOrder().stream()
                .map(SchemaNode::field)
                .anyMatch(field -> field != null && field.anyReadingRule().isPresent());
    options
        .badDataColumn()
        .filter(name -> options.mode() == Mode.RESCUE || indexOf(name, schema) >= 0)
        .ifPresent(name -> requireString(name, "the text of what does not fit"));
    if (options.root().isKeyed() && indexOf(RootPath.KEY_COLUMN, schema) >= 0) {
      requireString(RootPath.KEY_COLUMN, "each record's key");
    }
  }

  private void requireString(String column, String content) {
    int index = indexOf(column, schema);
    if (index < 0 || !schema.fields().get(index).type().equals(Scalar.STRING)) {
      throw new IllegalArgumentException(
          "The schema needs `" + column + "` as a STRING column, to hold " + content + ".");
    }
  }

  Struct schema() {
    return schema;
  }

  Set<String> keys() {
    return keys;
  }

  /** Whether each file must pass the {@link KeyCheck}. */
  public boolean checksKeys() {
    return options.checksKeys() && !keys.isEmpty();
  }

  public Codegen codegen() {
    return codegen;
  }

  public JsonOptions options() {
    return options;
  }

  /** Whether the read has a root, a match or a field rule, which Spark would ignore. */
  public boolean hasRules() {
    return hasRules;
  }

  /** Whether each record of a line or of a column's value must read as it does in Spark. */
  public boolean followsSpark() {
    return options.mode().isSparks() && !hasRules;
  }

  /** The index of the rescued or corrupt record column, or -1 if the query does not use it. */
  public int badDataIndex() {
    return options.badDataColumn().map(name -> indexOf(name, columns)).orElse(-1);
  }

  /** The index of the column for a record's key, or -1 if the root or the query has none. */
  int keyIndex() {
    return options.root().isKeyed() ? indexOf(RootPath.KEY_COLUMN, columns) : -1;
  }

  RecordScanner newScanner(InputWindow window, JsonCursor in, Layout layout, Runnable readRecord) {
    return new RecordScanner(
        window, in, layout, options.root(), PositionalKeys.arePositional(keys), readRecord);
  }

  private static int indexOf(String column, Struct struct) {
    return struct.fields().stream().map(Field::column).collect(toList()).indexOf(column);
  }

  /**
   * A decoder whose first fields are the columns. What is rescued must not depend on the query, so
   * a decoder that rescues reads the other fields too. Under a match it also reads the value that
   * tells a record's kind.
   */
  public RecordDecoder newDecoder(JsonCursor in, TimeSettings times) {
    boolean rescues = options.mode() == Mode.RESCUE && badDataIndex() >= 0;
    List<Field> fields = new ArrayList<>(columns.fields());
    if (rescues) {
      Set<String> used = fields.stream().map(Field::column).collect(toSet());
      schema.fields().stream().filter(field -> !used.contains(field.column())).forEach(fields::add);
    } else if (only != null
        && fields.stream().map(Field::key).noneMatch(only.keys().get(0)::equals)) {
      fields.add(MatchProbe.fieldFor(only));
    }
    RecordDecoder.Builder decoder =
        RecordDecoder.builder(in, schema, times)
            .fields(fields)
            .checkKeyCase(!followsSpark())
            .detail(
                rescues ? Violations.Detail.ALL_WITH_EXACT_PATHS : Violations.Detail.FIRST_FAULT);
    unkeyed.forEach(decoder::unkeyed);
    return codegen.specialize(decoder.build());
  }

  /** Null if the read takes every kind of record. */
  @Nullable MatchingDecoder newMatchingDecoder(RecordDecoder decoder, JsonCursor in) {
    return only == null
        ? null
        : new MatchingDecoder(only, new MatchProbe(only, in, codegen), decoder);
  }
}
