package dev.jsonsample.benchmarks;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.Dataset;

/**
 * One way to do a scenario's work.
 *
 * @param input the file or folder that it reads
 * @param seconds does the work, from building the query to its last row, and returns its time
 * @param answer named facts about the result, which are found apart from the timed runs. Contenders
 *     must agree on every fact that more than one of them states.
 */
record Contender(
    String name, Path input, Callable<Double> seconds, Callable<Map<String, Long>> answer) {
  static final String OURS = "jsonsample";
  static final String SPARK = "Spark, with the schema";
  static final String SPARK_INFERRING = "Spark, inferring";

  /** A query that runs to its end. */
  interface Work {
    void run() throws Exception;
  }

  /** A contender whose work is to find its answer. */
  static Contender answering(String name, Path input, Callable<Map<String, Long>> query) {
    return new Contender(name, input, () -> time(query::call), query);
  }

  /** A contender that does another job than the rest, and so has no answer to compare. */
  static Contender withoutAnswer(String name, Path input, Work work) {
    return new Contender(name, input, () -> time(work), Map::of);
  }

  /** Reads every value, and answers with the count and the hash of each column. */
  static Contender readAll(String name, Path input, Function<String, Dataset<?>> read) {
    return discarding(name, input, read)
        .answeredBy(() -> Facts.summarize(read.apply(input.toString())));
  }

  /** Reads every value, and has no answer. */
  static Contender discarding(String name, Path input, Function<String, Dataset<?>> read) {
    return withoutAnswer(
        name,
        input,
        () -> read.apply(input.toString()).write().format("noop").mode("append").save());
  }

  static Contender counting(String name, Path input, Function<String, Dataset<?>> read) {
    return answering(name, input, () -> Map.of(Facts.ROWS, read.apply(input.toString()).count()));
  }

  static double time(Work work) throws Exception {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  Contender answeredBy(Callable<Map<String, Long>> query) {
    return new Contender(name, input, seconds, query);
  }

  double megabytes() {
    return FileUtils.sizeOf(input.toFile()) / 1e6;
  }
}
