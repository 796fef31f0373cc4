package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.Problem.Severity.ERROR;
import static dev.jsonsample.internal.core.define.Problem.Severity.NOTE;
import static dev.jsonsample.internal.core.define.Problem.Severity.WARNING;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.Locale;

/**
 * Every compiler error and warning: what was found and what to do, as two format strings that share
 * one list of arguments. A constant's name is its tag, which users put in
 * {@code @SuppressWarnings}, so none may be renamed.
 */
public enum Problem {
  // The annotation.
  NO_SAMPLE(
      ERROR,
      "The annotation gives no sample and no hints.",
      "Name a sample, or list the fields as hints."),
  INVALID_ATTRIBUTE(ERROR, "%s = \"%s\" cannot be used: %s.", "%4$s."),
  UNRESOLVED_ATTRIBUTE(
      ERROR,
      "The value of %s is missing or does not compile.",
      "Give a literal, or a constant of a class that is not generated in this compilation."),
  TYPE_EXISTS(
      ERROR,
      "%1$s cannot be generated, because %3$s.",
      "Choose another with the annotation's name attribute, as in name = \"%2$sRecord\"."),
  RECORDS_UNSUPPORTED(
      ERROR,
      "records = true needs Java 16 or later, but this code is compiled for Java %s.",
      "Compile with --release 17 (in Maven, set maven.compiler.release) and run Spark on Java 17, or leave records out to get POJOs."),
  CANNOT_WRITE(
      ERROR, "The generated files cannot be written: %s.", "Check the compiler's output folders."),
  INTERNAL_ERROR(
      ERROR,
      "The processor failed with %s, at %s.",
      "This is a bug in jsonsample. Please report it, with the annotation and its sample."),

  // Samples.
  SAMPLE_NOT_FOUND(
      ERROR,
      "The sample %s was not found. Searched: %s.",
      "Put it among the resources, or name its folder with -Ajsonsample.sampleDirs."),
  SAMPLE_UNREADABLE(
      ERROR,
      "The sample %s cannot be read: %s.",
      "Check that the file is whole, and that its name ends in .gz if and only if it is zipped."),
  SAMPLE_TOO_LARGE(
      ERROR, "The sample %s holds more than 2 GB.", "Keep a part of it that shows every field."),
  MALFORMED_JSON(ERROR, "%2$s: the sample is not valid JSON%1$s: %3$s.", "%4$s"),
  NOT_A_RECORD(
      ERROR,
      "%s: expected an object, but found %s.",
      "Records are all objects, or all arrays of values. If they lie deeper, set root to their path."),
  ROOT_MISSING(
      ERROR,
      "%2$s: this document has no records under the root %1$s: %3$s.",
      "Set root to the keys that lead to the records, or leave the document out."),
  NO_FIELDS(
      ERROR,
      "No record with a field was found in %s.",
      "Give a sample that has one, or add fields with @Hint(path = ..., type = ..., add = true)."),

  // A JSON Schema.
  SCHEMA_NOT_FOUND(
      ERROR,
      "The JSON Schema %s was not found. Searched: %s.",
      "Put it among the resources, or name its folder with -Ajsonsample.sampleDirs."),
  SCHEMA_MALFORMED(
      ERROR,
      "%s: the JSON Schema is not valid JSON: expected %s.",
      "Correct it there. JSON has no comments or trailing commas, and YAML must be converted first."),
  SCHEMA_INVALID(
      ERROR,
      "%s: expected %s, but found %s.",
      "Correct the JSON Schema there, by the rules of a draft from 4 to 2020-12."),
  SCHEMA_NO_RECORD(
      ERROR,
      "%s: the JSON Schema describes no record, which is an object with properties.",
      "%2$s."),
  SCHEMA_TOO_LARGE(
      ERROR,
      "%s: the JSON Schema is too large: %s.",
      "Name a smaller schema that has only the definitions that you read."),
  REF_NOT_FOUND(
      ERROR,
      "%s: the reference \"%s\" leads to nothing: %s.",
      "Correct the reference, or put its file beside this one or in a folder above."),
  REMOTE_REF(
      ERROR,
      "%s: the reference \"%s\" has no local copy, and a build never uses the network.",
      "Download it, and commit it among your resources as %3$s. The reference can stay as it is."),
  SCHEMA_CONTRADICTED(
      ERROR,
      "%2$s: %1$s is %3$s, but the schema has %4$s.",
      "Correct the sample or the JSON Schema, or give the field another type or format with a hint."),
  RECURSIVE_TYPE(
      WARNING,
      "%2$s: this type contains itself at %1$s, which is kept as JSON text.",
      "Parse that text in the query where you need it. To confirm it: @Hint(path = \"%1$s\", type = \"STRING\")."),
  KEY_NOT_IN_SCHEMA(
      WARNING,
      "%2$s: the sample has %1$s, which the JSON Schema lacks, so reads will skip it.",
      "Add it to the JSON Schema, or with @Hint(path = \"%1$s\", type = ..., add = true)."),
  SCHEMA_OTHER_KEYS(
      NOTE,
      "%2$s: %1$s may have keys besides its properties, and reads will skip those.",
      "To keep them, read with rescuing(), or give a nested object the type MAP with a hint."),

  // Limits.
  TOO_MANY_KEYS(ERROR, "%2$s: %1$s has more than %3$,d different keys.", "%4$s."),
  TOO_MANY_FIELDS(ERROR, "%2$s: the schema grows past %3$,d fields, most of all in %1$s.", "%4$s."),
  TOO_MANY_COMPONENTS(
      ERROR,
      "%2$s: %1$s has %3$,d fields, but a Java record can have only %4$d components.",
      "Leave out records = true to get POJOs, which can have more.%5$s"),
  TOO_DEEP(
      ERROR,
      "%2$s: %1$s is nested more than %3$d levels deep.",
      "Keep a subtree as its JSON text, as with @Hint(path = \"%4$s\", type = \"STRING\")."),
  VALUE_TOO_LARGE(
      ERROR,
      "%2$s: the sample is too large to parse%1$s: %3$s.",
      "Shorten it there: a sample needs the shape of its values, not their size."),

  // Hints.
  INVALID_HINT(ERROR, "The hint for \"%s\" cannot be used: %s.", "%3$s."),
  HINT_UNMATCHED(
      ERROR,
      "The hint for %s matches no field.%s",
      "Correct the path or, for a field that no sample shows, give a type and add = true."),
  WILDCARD_ADDED(
      NOTE,
      "The hint for \"%s\" adds its path letter for letter, so its stars are no wildcards.",
      "Give each new field a hint of its own. To confirm a key with a star, put it in back quotes."),
  TYPE_INSIDE_ITSELF(
      ERROR,
      "The type %2$s would be inside itself: %3$s.",
      "Spark has no such type. Give the inner struct another typeName, or keep it as JSON text: @Hint(path = \"%1$s\", type = \"STRING\")."),
  HINT_CONTRADICTED(ERROR, "%2$s: %1$s is %3$s, which does not fit the hinted %4$s.", "%5$s."),
  VARIANT_UNSUPPORTED(
      ERROR,
      "%1$s is hinted as VARIANT, which needs Spark 4, but the class path has no Spark 4.",
      "Keep it as JSON text with @Hint(path = \"%1$s\", type = \"STRING\"), or compile against Spark 4."),
  TWO_DIGIT_YEAR(
      WARNING,
      "%1$s has a two-digit year in the format %2$s, so 91 is read as %3$s.",
      "Give its hint a format with yy, and a firstYear: firstYear = 1950 gives 1950 to 2049, and firstYear = 2000 confirms 2000 to 2099."),
  REQUIRED_MISSING(
      ERROR,
      "%2$s: %1$s is hinted as required, but %3$s.",
      "Remove required = true, or correct the sample."),

  // Kinds of record.
  INVALID_MATCH(
      ERROR,
      "The match on \"%s\" cannot be used: %s.",
      "Give the keys that lead to one scalar, and a value or more, as in @Match(path = \"meta.type\", value = \"push\")."),
  MATCH_PATH_UNKNOWN(
      ERROR,
      "%2$s at %1$s, so `only` cannot select by it.%3$s",
      "Correct the path, which starts inside a record. If hints give the fields, they must give this one too."),
  MATCH_NOT_SCALAR(
      ERROR,
      "`only` cannot select by %s, which is %s.",
      "Name a string, a number or a boolean that is in no array."),
  MATCH_SELECTS_NOTHING(
      ERROR,
      "No record of the samples has %1$s = %2$s. They have %3$s.",
      "Correct the value, whose letter case counts, or add such a record to a sample."),
  MATCH_RULED_OUT(
      ERROR,
      "The JSON Schema allows no record with %s = %s.%s",
      "Correct the value, whose letter case counts, or add it to the JSON Schema."),
  MATCH_VALUE_UNSEEN(
      WARNING,
      "No record of the samples has %1$s = %2$s, so the type may lack that kind's fields.%3$s",
      "Correct the value, whose letter case counts, or add such a record to a sample."),

  // Inference.
  UNTYPED(
      WARNING,
      "%2$s: %1$s %3$s, so STRING stands in for its type.",
      "Add a sample with a value, or say the type: @Hint(path = \"%1$s\", type = \"STRING\")."),
  MIXED_TYPES(
      WARNING,
      "%2$s: %1$s is %3$s here but %4$s at %5$s, so it is kept as STRING.",
      "Correct the sample, or confirm it: @Hint(path = \"%1$s\", type = \"STRING\").%6$s"),
  MIXED_ZONES(
      WARNING,
      "%2$s: %1$s has a time zone here but no zone at %3$s, so it is kept as STRING.",
      "To read those without one in the session's zone: @Hint(path = \"%1$s\", type = \"TIMESTAMP\")."),
  INEXACT_INTEGER(
      WARNING,
      "%2$s: %1$s is an integer beyond 2^53 here and a fraction at %3$s; DOUBLE will round it.",
      "To keep every digit: @Hint(path = \"%1$s\", type = \"DECIMAL(38,9)\"), or STRING."),
  HUGE_INTEGER(
      WARNING,
      "%2$s: %1$s is an integer of more than 38 digits, so it is kept as STRING.",
      "Confirm it with @Hint(path = \"%1$s\", type = \"STRING\"), or round it with DOUBLE."),
  KEYED_RECORDS(
      WARNING,
      "%s: the record's own keys look like data (%s). Each is a field, and others will be skipped.",
      "To read each key's value as a record, with the key in the column _key: root = %3$s."),
  SCHEMA_AS_SAMPLE(
      WARNING,
      "%s: this is a JSON Schema, so the fields are its keywords and not those that it describes.",
      "Name it in the attribute schema, as in schema = \"order.schema.json\", or give a sample of the data."),
  DATA_KEYS(
      WARNING,
      "%2$s: the keys of %1$s look like data (%3$s). Each is a field, and others will be skipped.",
      "To keep any key: @Hint(path = \"%1$s\", type = \"MAP\"). To keep the fields, hint STRUCT."),

  // Names.
  CASE_VARIANT(
      WARNING,
      "%1$s and %2$s differ only by case, so Datasets call the column of %1$s %3$s.",
      "Both keep their keys in SCHEMA. To confirm it: @Hint(path = \"%1$s\", name = \"%4$s\")."),
  COLUMN_RENAMED(
      WARNING,
      "%1$s differs from another key only by case, so Datasets call its column %2$s.",
      "Spark could not tell the two columns apart. Use that name in queries."),
  NAME_COLLISION(
      WARNING,
      "%1$s and %2$s both lead to the Java name %3$s, so %1$s gets %4$s.",
      "To pin the name as the sample grows: @Hint(path = \"%1$s\", %5$s = \"%4$s\")."),
  COLUMN_TAKEN(
      WARNING,
      "The baseline has given the name of %1$s to the column of %2$s, so Datasets call the column of %1$s %3$s.",
      "Both keep their keys in SCHEMA. To confirm it, copy %5$s over %4$s."),

  SIMILAR_STRUCTS(
      NOTE,
      "Several structs have the fields %s. To give them one class: %s",
      "Paste a line's hints, with any name that you like. Without them, each struct keeps a class of its own."),

  // The baseline.
  NO_BASELINE(
      ERROR,
      "keepOrder keeps the order of a baseline, but the annotation names none.",
      "Add one, as in baseline = \"schemas/event.json\", and the next build says how to start it."),
  BASELINE_MISSING(
      ERROR,
      "The baseline %s was not found. Searched: %s.",
      "To start it, copy %3$s to %1$s among your resources, and commit it."),
  BASELINE_INVALID(
      ERROR,
      "The baseline %s is not a valid schema in Spark's JSON form: %s.",
      "Restore it, or start again by copying %3$s over it."),
  BASELINE_BROKEN(
      ERROR,
      "%1$s %2$s, which breaks the baseline %3$s.",
      "Undo that in the samples or hints or, to accept it, copy %4$s over %3$s."),
  BASELINE_EXTENDED(
      NOTE,
      "%1$s %2$s since the baseline %3$s.",
      "Nothing breaks. To protect it too, copy %4$s over %3$s."),
  BASELINE_RENAMED(
      NOTE,
      "A hint for another field makes %2$s the Java name of %1$s, where the baseline %3$s alone gives %4$s.",
      "To pin %2$s, copy %6$s over the baseline. To choose a name, give it in @Hint(path = \"%1$s\", %5$s = ...)."),

  // CSV.
  CSV_ATTRIBUTE(ERROR, "%s", "Correct the attribute, or leave it out."),
  MALFORMED_CSV(ERROR, "%s: %s", "Data files are read by the same rules."),
  CSV_NUMBER_STYLE(
      WARNING,
      "%2$s: the mark in %3$s could be decimal or group digits, so %1$s is kept as STRING.",
      "Say which, as in @Hint(path = \"%1$s\", type = \"DOUBLE\", format = \"1,234.5\"), or"
          + " with the format \"1.234,5\"."),
  CSV_STRAY_TEXT(
      WARNING,
      "%2$s: %1$s is %3$s here but %4$s at %5$s, so it is kept as STRING.",
      "%6$s. If its row is a total or a note,"
          + " remove the row. Or confirm it: @Hint(path = \"%1$s\", type = \"STRING\")."),
  CSV_CURRENCY(
      WARNING,
      "%2$s: %1$s has amounts with a currency sign, such as %3$s, so it is kept as STRING.",
      "To read them as numbers: @Hint(path = \"%1$s\", type = \"DECIMAL(19,4)\"). To keep the text,"
          + " hint STRING."),
  CSV_HEADER(
      WARNING,
      "%s: the first row, %s, looks like the rows below it, but is taken for the header.",
      "If it is data, set header = false. The columns are then _c0, _c1 and so on."),
  CSV_QUOTED_ROWS(
      WARNING,
      "%s: a quoted cell holds lines that each look like a whole row. They are read as its text, and"
          + " data files are read with multiLine, so they are not split.",
      "If quotes are plain characters in these files, set quote = \"\"."),
  CSV_TOTAL(
      WARNING,
      "%s: the last row, %s, looks like a total. It is read as data, here and in data files.",
      "Leave such rows out of the files, or filter them out of the Dataset."),
  CSV_TITLE(
      NOTE,
      "%s: the rows down to this one, %s, are taken for a title and not read.",
      "If one of them is the header, give each of its cells a name, or set delimiter.");

  /** An error fails the build. A warning or a note can be suppressed. */
  public enum Severity {
    ERROR,
    WARNING,
    NOTE
  }

  /** What every tag starts with. Alone in {@code @SuppressWarnings}, it silences every warning. */
  public static final String TAG_PREFIX = "jsonsample";

  private final Severity severity;
  final String finding;
  final String remedy;

  Problem(Severity severity, String finding, String remedy) {
    this.severity = severity;
    this.finding = finding;
    this.remedy = remedy;
  }

  public Severity severity() {
    return severity;
  }

  /** The stable name, such as {@code jsonsample:mixed-types}. */
  public String tag() {
    return TAG_PREFIX + ":" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** A path as it is written between the quotes of a hint. */
  public static String inJavaLiteral(FieldPath path) {
    return path.toString().replace("\\", "\\\\").replace("\"", "\\\"");
  }
}
