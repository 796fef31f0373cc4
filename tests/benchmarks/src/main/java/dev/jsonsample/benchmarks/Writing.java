package dev.jsonsample.benchmarks;

import java.util.List;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** The scenario that writes the input's rows to files, from memory, so that no read is timed. */
final class Writing {
  private Writing() {}

  static List<Contender> files(Input input) throws ReflectiveOperationException {
    Dataset<Row> rows = input.ours().load(input.records().toString()).toDF().localCheckpoint();
    DataFrameWriter<Row> sparks =
        input.files().format() == Format.JSON
            ? rows.write().format("json")
            : rows.write().format("csv").option("header", true).option("escape", "\"");
    return List.of(
        writing(Contender.OURS, input, input.generated().write(rows)),
        writing("Spark", input, sparks));
  }

  /** The answer is what our reader finds in the files. */
  private static Contender writing(String name, Input input, DataFrameWriter<?> writer) {
    String output = input.files().folder().resolve("written").toString();
    Contender.Work write = () -> writer.mode("overwrite").save(output);
    return Contender.withoutAnswer(name, input.records(), write)
        .answeredBy(
            () -> {
              write.run();
              return Facts.summarize(input.ours().load(output));
            });
  }
}
