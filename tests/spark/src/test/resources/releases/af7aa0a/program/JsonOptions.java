package shop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.spark.sql.Dataset;

/** Sets every documented option of a JSON read, on data where it makes a difference. */
final class JsonOptions {
  /** The options for dates and times, which CSV has too. */
  static final Map<String, String> TIMES =
      Map.of(
          "timeZone", "Asia/Tokyo",
          "dateFormat", "dd/MM/yyyy",
          "timestampFormat", "dd/MM/yyyy HH:mm",
          "timestampNTZFormat", "yyyyMMdd HHmm");

  private JsonOptions() {}

  static void use(Run run) throws IOException {
    TypedReader<Visit> visits = VisitSchema.reader(run.spark);
    run.rows(
        "json: root, multiLine, encoding",
        visits
            .option("root", "a.b")
            .option("multiLine", true)
            .option("encoding", "UTF-16LE")
            .json(run.file("{\"a\":\n{\"b\":[{\"page\":\"é\"}]}}", UTF_16LE)));
    String document = run.file("{\n\"id\":1\n}\n");
    run.failure(
        "json: multiLine false",
        () -> visits.option("multiLine", false).json(document).collectAsList());
    run.rows(
        "json: charset, and samplingRatio, which has no effect",
        visits
            .option("charset", "ISO-8859-1")
            .option("samplingRatio", 0.5)
            .json(run.file("{\"page\":\"é\"}", ISO_8859_1)));
    run.rows(
        "json: timeZone and the formats",
        visits
            .options(TIMES)
            .json(
                run.file(
                    "{\"due\":\"29/02/2024\",\"seen\":\"01/03/2024 09:00\",\"opens\":\"20240301 1000\"}")));
    String longRecord = run.file("{\"page\":\"" + "x".repeat(100_000) + "\"}\n");
    run.failure(
        "json: maxRecordBytes",
        () -> visits.option("maxRecordBytes", 1000L).json(longRecord).collectAsList());
    modes(run, visits);
    listing(run, visits);
  }

  private static void modes(Run run, TypedReader<Visit> visits) throws IOException {
    String bad = run.file("{\"id\":1}\n{\"id\":\"two\",\"page\":\"cart\"}\n");
    run.rows("json: DROPMALFORMED", visits.option("mode", "DROPMALFORMED").json(bad));
    run.value("json: FAILFAST fails", fails(visits.option("mode", "FAILFAST").json(bad)));
    run.rows(
        "json: PERMISSIVE, columnNameOfCorruptRecord",
        run.spark
            .read()
            .format("jsonsample")
            .schema("id INT, page STRING, bad STRING")
            .option("mode", "PERMISSIVE")
            .option("columnNameOfCorruptRecord", "bad")
            .load(bad));
    run.rows(
        "json: rescuedColumn",
        visits.rescuing().option("rescuedColumn", "rest").json(bad).select("id", "rest"));
    String commented = run.file("{/* first */\"id\":1}\n");
    TypedReader<Visit> lenient = visits.option("allowComments", true);
    run.rows("json: allowComments with a mode", lenient.option("mode", "FAILFAST").json(commented));
    run.failure("json: allowComments with no mode", () -> lenient.json(commented).collectAsList());
  }

  private static void listing(Run run, TypedReader<Visit> visits) throws IOException {
    String tree = run.work.resolve("tree").toString();
    Path day = run.fileAt("tree/due=2024-02-29/a.json", "{\"id\":1}").getParent();
    run.fileAt("tree/due=2024-03-01/b.txt", "{\"id\":2}");
    run.rows(
        "json: recursiveFileLookup, pathGlobFilter",
        visits.option("recursiveFileLookup", true).option("pathGlobFilter", "*.txt").json(tree));
    run.rows("json: basePath", visits.option("basePath", tree).json(day.toString()));
    run.rows("json: _metadata", visits.json(tree).select("_metadata.file_name"));

    Path missing = run.fileAt("damaged/missing.json", "{\"id\":1}");
    run.fileAt("damaged/corrupt.json.gz", "This is not zipped.");
    run.fileAt("damaged/sound.json", "{\"id\":3}");
    Dataset<Visit> listed =
        visits
            .option("ignoreMissingFiles", true)
            .option("ignoreCorruptFiles", true)
            .json(missing.getParent().toString());
    Files.delete(missing);
    run.rows("json: ignoreMissingFiles, ignoreCorruptFiles", listed);
  }

  /** For a failure whose class is Spark's to choose. */
  private static boolean fails(Dataset<?> rows) {
    try {
      rows.collectAsList();
      return false;
    } catch (Exception e) {
      return true;
    }
  }
}
