package shop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;

import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.util.Map;

/** Sets every documented option of a CSV read, on data where it makes a difference. */
final class CsvOptions {
  private CsvOptions() {}

  static void use(Run run) throws IOException {
    TypedReader<Pair> pairs = PairSchema.reader(run.spark);
    run.rows(
        "csv: delimiter, encoding, escape, nullValues",
        pairs
            .options(Map.of("delimiter", "::", "encoding", "UTF-16", "escape", "\\"))
            .option("nullValues", "NA\n?")
            .csv(run.file("\"é\\\"\"::NA\n?::2\n", UTF_16)));
    run.rows(
        "csv: sep, charset, quote, comment, nullValue",
        pairs
            .options(Map.of("sep", "~", "charset", "ISO-8859-1", "quote", "'", "comment", "%"))
            .option("nullValue", "none")
            .csv(run.file("%skipped~1\n'é~b'~none\n", ISO_8859_1)));
    run.rows(
        "csv: header, numberStyle, ignoreLeadingWhiteSpace, ignoreTrailingWhiteSpace",
        pairs
            .option("header", true)
            .option("numberStyle", "1.234,5")
            .option("ignoreLeadingWhiteSpace", false)
            .option("ignoreTrailingWhiteSpace", false)
            .csv(run.file("_c1;_c0\n1.234; a \n")));
    run.rows(
        "csv: multiLine",
        pairs
            .option("multiLine", true)
            .csv(run.file("\"" + "a line\n".repeat(200_000) + "\",1\n"))
            .selectExpr("length(_c0)", "_c1"));
    run.rows(
        "csv: timeZone and the formats",
        VisitSchema.reader(run.spark)
            .options(JsonOptions.TIMES)
            .csv(
                run.file(
                    "id,page,due,seen,opens\n1,home,29/02/2024,01/03/2024 09:00,20240301 1000\n")));
    String longLine = run.file("a,1\n" + "x".repeat(100_000) + ",2\n");
    run.failure(
        "csv: maxRecordBytes",
        () -> pairs.option("maxRecordBytes", 1000L).csv(longLine).collectAsList());
    modes(run, pairs);
  }

  private static void modes(Run run, TypedReader<Pair> pairs) throws IOException {
    String bad = run.file("a,1\nb,many\n");
    run.failure("csv: FAILFAST", () -> pairs.option("mode", "FAILFAST").csv(bad).collectAsList());
    run.rows("csv: DROPMALFORMED", pairs.option("mode", "DROPMALFORMED").csv(bad));
    run.rows("csv: PERMISSIVE", pairs.option("mode", "PERMISSIVE").csv(bad));
    run.rows(
        "csv: rescuedColumn",
        pairs.rescuing().option("rescuedColumn", "rest").csv(bad).select("rest"));
    TypedReader<Pair> sparks = pairs.option("delimiter", ",").option("nanValue", "many");
    run.rows("csv: nanValue with a mode", sparks.option("mode", "FAILFAST").csv(bad));
    run.failure("csv: nanValue with no mode", () -> sparks.csv(bad).collectAsList());
  }
}
