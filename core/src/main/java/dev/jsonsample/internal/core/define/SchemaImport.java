package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.json.tree.JsonValue;
import dev.jsonsample.internal.core.jsonschema.JsonSchema;
import dev.jsonsample.internal.core.jsonschema.Outline;
import dev.jsonsample.internal.core.jsonschema.Subschema;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns the record of a JSON Schema into a struct. It stops where a type contains itself, and as
 * soon as it passes the {@link Limits}, so its work is bounded however references multiply.
 */
final class SchemaImport {
  /** The generated DDL repeats a definition's keys and descriptions at each use. */
  private static final int MAX_TEXT_LENGTH = 10_000_000;

  private final JsonSchema schema;
  private final SchemaHints hints;

  final SchemaFindings findings = new SchemaFindings();
  final DefinitionClasses classes = new DefinitionClasses();

  /** The record, before the structs of each class are made equal. */
  Struct struct = new Struct(List.of());

  /** The containers around the current value, innermost first. */
  private final Deque<Outline> enclosing = new ArrayDeque<>();

  /** How many fields lie below each field of the record, to name the one that is most at fault. */
  private final Map<FieldPath, Integer> fieldCounts = new HashMap<>();

  private int fieldCount;
  private long textLength;

  private SchemaImport(JsonSchema schema, SchemaHints hints) {
    this.schema = schema;
    this.hints = hints;
  }

  /** Starts again while wildcards meet new places, so that all uses of a definition agree. */
  static SchemaImport run(JsonSchema schema, Outline record, SchemaHints hints) {
    while (true) {
      int known = hints.size();
      SchemaImport pass = new SchemaImport(schema, hints);
      pass.enclosing.push(record);
      pass.struct = new Struct(pass.fieldsOf(DefinitionPath.ROOT, record));
      if (hints.size() == known) {
        return pass;
      }
    }
  }

  private List<Field> fieldsOf(DefinitionPath at, Outline object) {
    Map<String, Subschema> properties = schema.propertiesOf(object);
    count(at.path, properties.size(), placeOf(object));
    Object namedClass = hints.classAt(at, object);
    List<Field> fields = new ArrayList<>();
    properties.forEach(
        (key, property) -> {
          Outline value = schema.outline(property);
          countText(key.length() + value.description().length(), placeOf(object));
          if (!value.isImpossible()) {
            fields.add(
                new Field(key, typeOf(at.child(namedClass, key), property))
                    .with(FieldRule.REQUIRED, object.requires(key) && !value.allowsNull())
                    .with(FieldRule.COMMENT, value.description()));
          }
        });
    if (object.describesOtherKeys() && !fields.isEmpty()) {
      findings.add(Problem.SCHEMA_OTHER_KEYS, at.path, placeOf(object));
    }
    return fields;
  }

  private Type typeOf(DefinitionPath at, Subschema subschema) {
    Outline value = schema.outline(subschema);
    Type hinted = hints.typeAt(at);
    List<Kind> types = value.jsonTypes();
    findings.noteValue(at.path, value);
    // A hint picks one of several JSON types, and any other is then a misfit.
    if (hinted != null && hinted.isContainer()) {
      Kind picked = hinted instanceof ArrayOf ? Kind.ARRAY : Kind.OBJECT;
      types = types.contains(picked) ? List.of(picked) : types;
    }
    if (types.size() != 1) {
      return Scalar.STRING;
    }
    switch (types.get(0)) {
      case BOOLEAN:
        return Scalar.BOOLEAN;
      case INTEGER:
        return Scalar.BIGINT;
      case FRACTION:
        return Scalar.DOUBLE;
      case TEXT:
        return value.textType();
      default:
        return hinted != null && !hinted.isContainer()
            ? Scalar.STRING
            : containerOf(at, subschema, types.get(0) == Kind.ARRAY, hinted);
    }
  }

  private Type containerOf(
      DefinitionPath at, Subschema subschema, boolean isArray, @Nullable Type hinted) {
    Outline value = schema.outline(subschema);
    boolean isStruct = !isArray && value.hasProperties() && !(hinted instanceof MapOf);
    if (isInsideItself(value, isStruct)) {
      findings.addRecursion(at.path, placeOf(value));
      return Scalar.STRING;
    }
    if (at.path.depth() >= Limits.MAX_LEVELS) {
      FieldPath top = at.path.steps().get(0);
      throw refusal(Problem.TOO_DEEP, at.path, placeOf(value), Limits.MAX_LEVELS, top);
    }
    enclosing.push(value);
    List<Field> fields = isStruct ? fieldsOf(at, value) : List.of();
    Type type;
    if (!fields.isEmpty()) {
      type = new Struct(fields);
      classes.add(at.path, subschema, value);
    } else if (isArray) {
      type = new ArrayOf(typeOf(at.element(), value.items()));
    } else {
      type = new MapOf(typeOf(at.element(), schema.valuesOf(value)));
    }
    enclosing.pop();
    return type;
  }

  /**
   * An array or a map is compared only as far out as the nearest struct. If the cycle has a struct,
   * it is cut there, and so a list of children stays a list.
   */
  private boolean isInsideItself(Outline value, boolean isStruct) {
    for (Outline outer : enclosing) {
      if (!outer.sources().isEmpty() && value.sources().containsAll(outer.sources())) {
        return true;
      }
      if (!isStruct && outer.hasProperties()) {
        break;
      }
    }
    return false;
  }

  private void count(FieldPath struct, int keys, JsonValue place) {
    if (keys > Limits.MAX_KEYS_IN_OBJECT) {
      throw tooWide(Problem.TOO_MANY_KEYS, Limits.MAX_KEYS_IN_OBJECT, struct, place);
    }
    fieldCounts.merge(struct.isRoot() ? struct : struct.steps().get(0), keys, Integer::sum);
    fieldCount += keys;
    if (fieldCount > Limits.MAX_FIELDS) {
      FieldPath widest =
          Collections.max(fieldCounts.entrySet(), Map.Entry.comparingByValue()).getKey();
      throw tooWide(Problem.TOO_MANY_FIELDS, Limits.MAX_FIELDS, widest, place);
    }
  }

  private void countText(int length, JsonValue place) {
    textLength += length;
    if (textLength > MAX_TEXT_LENGTH) {
      String limit =
          "its keys and descriptions come to more than " + MAX_TEXT_LENGTH + " characters";
      throw refusal(Problem.SCHEMA_TOO_LARGE, place, limit);
    }
  }

  private JsonValue placeOf(Outline container) {
    return container.sources().stream().findFirst().orElse(schema.place());
  }

  private static Refusal tooWide(Problem problem, int limit, FieldPath path, JsonValue place) {
    return refusal(problem, path, place, limit, Limits.remedyForWidth(path));
  }

  private static Refusal refusal(Problem problem, Object... arguments) {
    return new Refusal(problem, SchemaFiles.ANCHOR, arguments);
  }
}
