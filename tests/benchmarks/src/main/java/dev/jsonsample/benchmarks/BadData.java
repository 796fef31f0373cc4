package dev.jsonsample.benchmarks;

import static dev.jsonsample.benchmarks.Contender.OURS;
import static dev.jsonsample.benchmarks.Contender.SPARK;
import static dev.jsonsample.benchmarks.Contender.discarding;
import static dev.jsonsample.benchmarks.Contender.readAll;

import dev.jsonsample.DriftReport;
import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;

/** The scenarios that check records against the schema, or read records that are bad. */
final class BadData {
  private static final String THREE_KEYS =
      ",\"new text\":\"abc\",\"new number\":7,\"new flag\":true}";

  private BadData() {}

  static List<Contender> rescuing(Input input) {
    Path file = input.records();
    return List.of(
        readAll(OURS, file, input.ours()::load),
        readAll(OURS + ", rescuing", file, input.ours().rescuing()::load),
        drift("clean", input.ours(), file, true));
  }

  /** Selecting the values is Spark's work, and so is timed apart from the read. */
  static List<Contender> checked(Input input) {
    Path file = input.records();
    TypedReader<?> checked = input.ours().checked();
    Function<String, Dataset<?>> values =
        path -> checked.load(path).where("problem IS NULL").select("value.*");
    return List.of(
        readAll(OURS, file, input.ours()::load),
        discarding(OURS + ", checked", file, checked::load),
        readAll(OURS + ", checked, selecting the values", file, values));
  }

  static List<Contender> drift(Input input) throws IOException, ReflectiveOperationException {
    InputFiles files = input.files();
    Path grown =
        files.rewrite("grown", line -> line.substring(0, line.lastIndexOf('}')) + THREE_KEYS);
    DataFrameReader oneField = input.sparkInferring().schema(input.leaf().prunedSchema());
    Path sample =
        Files.write(
            files.named("one-field"),
            oneField.load(files.small().toString()).toJSON().collectAsList());
    TypedReader<?> narrow = input.bench().compiler().compile(sample, input.spark()).reader();
    return List.of(
        readAll(OURS, input.records(), input.ours()::load),
        drift("three new keys", input.ours(), grown, false),
        drift("all fields but one new", narrow, input.records(), false));
  }

  /** Each line lacks its last character, so a reader finds the damage as late as it can. */
  static List<Contender> damaged(Input input) throws IOException {
    Path file = input.files().rewrite("damaged", line -> line.substring(0, line.length() - 1));
    return List.of(
        readAll(OURS, file, input.ours().option("mode", "PERMISSIVE")::load),
        readAll(SPARK, file, input.sparkWithSchema()::load));
  }

  private static Contender drift(String data, TypedReader<?> reader, Path file, boolean clean) {
    return Contender.withoutAnswer(
        OURS + ", drift: " + data,
        file,
        () -> {
          DriftReport report = reader.drift(file.toString());
          if (report.isClean() != clean) {
            throw new IllegalStateException("This is not the report for " + data + ":\n" + report);
          }
        });
  }
}
