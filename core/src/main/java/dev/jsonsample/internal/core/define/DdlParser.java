package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Parses the DDL type in a hint, such as {@code ARRAY<INT>}. The grammar is Spark's, except that
 * {@code ARRAY}, {@code MAP} and {@code STRUCT} may come without angle brackets, which leaves their
 * content to inference: such an array or map holds {@link #OPEN}, and such a struct has no fields.
 */
final class DdlParser {
  /** A type that is still to be inferred. No hint can name VOID, so it is free to mean this. */
  static final Type OPEN = Scalar.VOID;

  private static final int DEFAULT_PRECISION = 10;

  private static final Map<String, String> ALIASES =
      Map.ofEntries(
          Map.entry("BYTE", "TINYINT"),
          Map.entry("SHORT", "SMALLINT"),
          Map.entry("INTEGER", "INT"),
          Map.entry("LONG", "BIGINT"),
          Map.entry("REAL", "FLOAT"),
          Map.entry("TIMESTAMP_LTZ", "TIMESTAMP"),
          Map.entry("DEC", "DECIMAL"),
          Map.entry("NUMERIC", "DECIMAL"));

  private final DdlTokens tokens;

  private DdlParser(String ddl) {
    this.tokens = new DdlTokens(ddl);
  }

  /** Parses the type of a path. The depth of that path counts towards the limit on nesting. */
  static Type parse(String ddl, int depth) {
    DdlParser parser = new DdlParser(ddl);
    Type type = parser.type(depth);
    parser.tokens.expectEnd();
    return type;
  }

  static void checkDepth(int depth) {
    if (depth > Limits.MAX_LEVELS) {
      throw new InvalidHintException(
          "it reaches more than " + Limits.MAX_LEVELS + " levels deep",
          "Keep the deeper part as its JSON text, with the type STRING");
    }
  }

  private Type type(int depth) {
    checkDepth(depth);
    String written = tokens.typeName();
    String name = ALIASES.getOrDefault(written, written);
    switch (name) {
      case "DECIMAL":
        return decimal();
      case "ARRAY":
        return new ArrayOf(content(() -> type(depth + 1), OPEN));
      case "MAP":
        return new MapOf(content(() -> mapValue(depth + 1), OPEN));
      case "STRUCT":
        return new Struct(content(() -> fields(depth + 1), List.of()));
      default:
        return scalar(name);
    }
  }

  /** Parses the part in angle brackets, if any follow. */
  private <T> T content(Supplier<T> parser, T ifBare) {
    if (!tokens.accept('<')) {
      return ifBare;
    }
    T content = parser.get();
    tokens.expect('>');
    return content;
  }

  private Type mapValue(int depth) {
    if (!tokens.accept("STRING")) {
      throw new InvalidHintException(
          "the keys of a MAP are always STRING, as they are in JSON",
          "Write MAP<STRING, ...>, and cast the keys in the query");
    }
    tokens.expect(',');
    return type(depth);
  }

  private List<Field> fields(int depth) {
    Map<String, Field> fields = new LinkedHashMap<>();
    do {
      String key = tokens.fieldName();
      if (fields.put(key, field(key, depth)) != null) {
        throw new InvalidHintException("its type lists the field " + key + " twice", "Keep one");
      }
    } while (tokens.accept(','));
    return List.copyOf(fields.values());
  }

  private Field field(String key, int depth) {
    tokens.accept(':');
    Type type = type(depth);
    boolean required = tokens.accept("NOT");
    if (required && !tokens.accept("NULL")) {
      throw tokens.expected("NULL");
    }
    String comment = tokens.accept("COMMENT") ? tokens.string() : "";
    return new Field(key, type).with(FieldRule.REQUIRED, required).with(FieldRule.COMMENT, comment);
  }

  private Type scalar(String name) {

    return Scalar.declarable().stream()
        .filter(scalar -> scalar.ddl().equals(name))
        .findAny()
        .orElseThrow(
            () ->
                new InvalidHintException(
                    name + " is not a supported type",
                    "Use one of " + Scalar.declarable() + ", DECIMAL(p,s), ARRAY, MAP or STRUCT"));
  }

  private Decimal decimal() {
    if (!tokens.accept('(')) {
      return new Decimal(DEFAULT_PRECISION, 0);
    }
    int precision = tokens.number();
    int scale = tokens.accept(',') ? tokens.number() : 0;
    tokens.expect(')');
    Decimal decimal = new Decimal(precision, scale);
    if (precision < 1 || precision > Decimal.MAX_PRECISION || scale > precision) {
      throw new InvalidHintException(
          "Spark has no " + decimal,
          "Give a precision from 1 to " + Decimal.MAX_PRECISION + ", and a scale no larger");
    }
    return decimal;
  }
}
