package com.example.demo;

import com.example.NodeSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.SparkSession;

/** Reads a spreadsheet's export that differs from its sample, as exports do. */
final class CsvExample {
  private static final List<String> EXPORT =
      List.of(
          "Costs in January",
          "",
          "REGION;NODE;MONTHLY COST",
          "eu-west;n2;1.410,25",
          "us-east;n3;875,00");

  private CsvExample() {}

  static void run(SparkSession spark, Path file) throws IOException {
    Files.write(file, EXPORT);
    EXPORT.forEach(line -> System.out.println("  | " + line));
    System.out.println();
    NodeSchema.read(spark, file.toString()).collectAsList().forEach(System.out::println);
  }
}
