package dev.jsonsample.internal.source.csv;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.spark.SparkTypes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;

/**
 * Hands a read to Spark's own CSV source, for an option or a type that ours lacks. That happens
 * only if {@code mode} is set and no rule is lost, so a strict read never turns lenient by
 * accident.
 */
final class BuiltInCsv {
  private static final List<String> UNIMPLEMENTED_OPTIONS =
      List.of(
          "charToEscapeQuoteEscaping",
          "emptyValue",
          "enableDateTimeParsingFallback",
          "lineSep",
          "locale",
          "maxCharsPerColumn",
          "maxColumns",
          "nanValue",
          "negativeInf",
          "positiveInf",
          "singleVariantColumn",
          "unescapedQuoteHandling");

  private BuiltInCsv() {}

  /**
   * Whether the read goes to Spark's source.
   *
   * @throws IllegalArgumentException if it would have to, and may not
   */
  static boolean isNeededFor(CsvRead read) {
    String unimplemented = unimplementedPart(read);
    if (unimplemented == null) {
      return false;
    }
    String refusal = "jsonsample does not implement " + unimplemented + " for CSV. Do without it";
    if (read.mode == Mode.CHECKED) {
      throw new IllegalArgumentException(refusal + ": Spark's own source has no checked().");
    }
    if (read.mode == Mode.STRICT) {
      throw new IllegalArgumentException(
          refusal + ", or set `mode` to have Spark's own source do the read.");
    }
    String lost = lostRule(read);
    if (lost != null) {
      throw new IllegalArgumentException(refusal + ": Spark's own source would lose " + lost + ".");
    }
    return true;
  }

  /**
   * The options with our defaults spelled out. Spark binds by position, so it is told to check each
   * header: a reordered file, a title or another delimiter then fails, and is not misread.
   */
  static Map<String, String> optionsFor(CsvRead read) {
    CsvOptions csv = read.csvOptions();
    Options options =
        read.options
            .with(Map.of(Options.ENCODING, csv.charset().name()))
            .withDefault(CsvOptions.ENFORCE_SCHEMA, "false")
            .withDefault(CsvOptions.HEADER, "true")
            .withDefault(CsvOptions.ESCAPE, csv.dialect().quote())
            .withDefault(CsvOptions.TRIM_START, "true")
            .withDefault(CsvOptions.TRIM_END, "true");
    for (String marker : csv.nullValues()) {
      options = options.with(Map.of("nullValue", marker));
    }
    return options.asMap();
  }

  private static @Nullable String unimplementedPart(CsvRead read) {
    for (StructField field : read.fieldsInFiles()) {
      if (!fitsInCell(SparkTypes.fieldOf(field).type())) {
        return "the type " + field.dataType().sql() + " of column " + Excerpt.of(field.name());
      }
    }
    return firstUnimplemented(read.options).map(name -> "the option `" + name + "`").orElse(null);
  }

  /** The first of Spark's options that is given, and that our source lacks. */
  static Optional<String> firstUnimplemented(Options options) {
    return UNIMPLEMENTED_OPTIONS.stream().filter(options::has).findFirst();
  }

  private static boolean fitsInCell(Type type) {
    return type != Scalar.VOID && type != Scalar.VARIANT && !type.isContainer();
  }

  /** What this read asks for that Spark's source would ignore, or null. */
  private static @Nullable String lostRule(CsvRead read) {
    for (StructField field : read.schema.fields()) {
      Optional<String> rule = SparkTypes.fieldOf(field).anyReadingRule();
      if (rule.isPresent()) {
        return "the rule " + rule.get() + " of column " + Excerpt.of(field.name());
      }
    }
    CsvOptions csv = read.csvOptions();
    if (read.mode == Mode.RESCUE) {
      return "the rescued column";
    }
    if (csv.nullValues().size() > 1) {
      return "all but one of the `nullValues`";
    }
    if (csv.keepEmptyText()) {
      return "`keepEmptyText`";
    }
    if (csv.numberStyle() != null) {
      return "the `numberStyle`";
    }
    return csv.header() || csv.delimiter() != null ? null : "the search for the `delimiter`";
  }
}
