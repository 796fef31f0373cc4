package dev.jsonsample.benchmarks;

import dev.jsonsample.CsvSample;
import dev.jsonsample.JsonSample;
import java.lang.annotation.Annotation;
import java.nio.file.Path;
import java.util.Map;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.SparkSession;

/** The format of an input. A CSV file has a header, commas, and no line break in a cell. */
enum Format {
  JSON(JsonSample.class, ".jsonl", 0),
  CSV(CsvSample.class, ".csv", 1);

  final Class<? extends Annotation> annotation;
  final String extension;
  final int headerLines;

  Format(Class<? extends Annotation> annotation, String extension, int headerLines) {
    this.annotation = annotation;
    this.extension = extension;
    this.headerLines = headerLines;
  }

  static Format of(Path file) {
    return file.toString().endsWith(CSV.extension) ? CSV : JSON;
  }

  /** Our reader with no generated code, which infers the schema. */
  DataFrameReader ourReader(SparkSession spark) {
    return spark.read().format(this == JSON ? "jsonsample" : "jsonsample-csv");
  }

  /** Spark's own reader, which infers the schema unless it is given one. */
  DataFrameReader sparksReader(SparkSession spark) {
    return this == JSON
        ? spark.read().format("json")
        : spark
            .read()
            .format("csv")
            .options(Map.of("header", "true", "escape", "\"", "inferSchema", "true"));
  }
}
