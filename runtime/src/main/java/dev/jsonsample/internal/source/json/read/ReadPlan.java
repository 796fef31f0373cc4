package dev.jsonsample.internal.source.json.read;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.Violations;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.spark.SparkSupport;
import dev.jsonsample.internal.spark.SparkTypes;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** What a read is to do, as the driver settles it and sends it to the tasks. */
public final class ReadPlan implements Serializable {
  private static final long serialVersionUID = 1;

  private final StructType schema;
  private final StructType columns;
  private final ReadOptions options;
  private final Filter[] filters;
  private final boolean hasRules;

  /**
   * Plans a read.
   *
   * @param columns the part of the schema that the query uses
   * @param filters what Spark will apply to the rows in any case
   */
  public ReadPlan(
      StructType schema, StructType columns, ReadOptions options, List<Filter> filters) {
    this.schema = schema;
    this.columns = columns;
    this.options = options;
    this.filters = filters.toArray(new Filter[0]);
    this.hasRules =
        SchemaNode.root(SparkTypes.structOf(schema)).preOrder().stream()
                .map(SchemaNode::field)
                .anyMatch(field -> field != null && field.anyReadingRule().isPresent())
            || !options.root().isEmpty();
    checkNoteColumn();
  }

  private void checkNoteColumn() {
    int index = noteIndexIn(schema);
    boolean isText = index >= 0 && schema.apply(index).dataType() instanceof StringType;
    if (!isText && (index >= 0 || options.mode() == Mode.RESCUE)) {
      throw new IllegalArgumentException(
          "The schema needs `"
              + options.noteColumn().orElseThrow()
              + "` as a STRING column, to hold the text of what does not fit.");
    }
  }

  public StructType columns() {
    return columns;
  }

  public ReadOptions options() {
    return options;
  }

  List<Filter> filters() {
    return List.of(filters);
  }

  /** Whether line-delimited input must give exactly the rows that Spark's own source gives. */
  boolean followsSpark() {
    return options.mode().isSparks() && !hasRules;
  }

  /**
   * Whether the read needs something that only Spark's own source has.
   *
   * @throws IllegalArgumentException if it does, but that source would change the read's meaning
   */
  public boolean needsSparksSource() {
    if (!SparkSupport.isUsable(followsSpark())) {
      return true;
    }
    Optional<String> lacking =
        options.unimplemented().stream()
            .map(option -> "the option `" + option + "`")
            .findFirst()
            .or(() -> SparkTypes.unsupportedIn(columns).map(t -> "the type " + t.sql()));
    if (lacking.isPresent() && !followsSpark()) {
      throw new IllegalArgumentException(
          "jsonsample does not implement "
              + lacking.get()
              + (hasRules || options.mode() == Mode.RESCUE
                  ? ", and Spark's JSON source would ignore this read's root, hints or rescuing."
                  : ". Set the option `mode` as well, and Spark's JSON source will do the read."));
    }
    return lacking.isPresent();
  }

  /** Whether the layout of each file is for us to find, and this Spark lets us. */
  public boolean findsLayouts() {
    return options.forcedLayout().isEmpty()
        && !options.has("lineSep")
        && SparkSupport.isUsable(followsSpark());
  }

  /** Fails for a bad pattern or rule. In a task, {@code ignoreCorruptFiles} would swallow that. */
  public void checkDecoder() {
    newDecoder(Layout.LINES.newCursor());
  }

  /** Spark refuses such a query, because with no column to parse no record is corrupt. */
  public boolean selectsOnlyCorruptRecords() {
    return followsSpark() && columns.size() == 1 && hasNoteColumn();
  }

  boolean hasNoteColumn() {
    return noteIndexIn(columns) >= 0;
  }

  int noteIndexIn(StructType fields) {
    return options.noteColumn().map(List.of(fields.fieldNames())::indexOf).orElse(-1);
  }

  /** The columns that come from the data. */
  StructType columnsWithoutNote() {
    int note = noteIndexIn(columns);
    List<StructField> fields = new ArrayList<>(List.of(columns.fields()));
    if (note >= 0) {
      fields.remove(note);
    }
    return new StructType(fields.toArray(new StructField[0]));
  }

  /** What is rescued must not depend on the query, so that decoder reads every field. */
  RecordDecoder newDecoder(JsonCursor in) {
    boolean rescues = options.mode() == Mode.RESCUE && hasNoteColumn();
    List<StructField> fields = new ArrayList<>(List.of(columns.fields()));
    if (rescues) {
      Arrays.stream(schema.fields())
          .filter(field -> columns.getFieldIndex(field.name()).isEmpty())
          .forEach(fields::add);
    }
    RecordDecoder.Builder decoder =
        RecordDecoder.builder(in, SparkTypes.structOf(schema), SparkTimeFormats.of(options))
            .fields(fields.stream().map(SparkTypes::fieldOf).collect(toList()))
            .checkKeyCase(!followsSpark())
            .detail(
                rescues ? Violations.Detail.ALL_WITH_EXACT_PATHS : Violations.Detail.FIRST_FAULT);
    options.noteColumn().ifPresent(decoder::unkeyed);
    return decoder.build();
  }
}
