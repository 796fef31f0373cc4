package dev.jsonsample.benchmarks;

import static dev.jsonsample.benchmarks.Contender.OURS;
import static dev.jsonsample.benchmarks.Contender.SPARK;

import dev.jsonsample.benchmarks.Contender.Work;
import dev.jsonsample.benchmarks.SampleCompiler.Generated;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Times the first query of a JVM, from when its Spark session has started. */
public final class ColdQuery {
  private ColdQuery() {}

  static List<Contender> contenders(Input input) throws IOException {
    Path file = input.files().small();
    return List.of(contender(OURS, input, file), contender(SPARK, input, file));
  }

  /** Reads every field of a file in a new JVM, with the reader of this name. */
  static Contender contender(String name, Input input, Path file) {
    List<String> arguments =
        List.of(ColdQuery.class.getName(), name, input.generated().schemaClass(), file.toString());
    Path classes = input.bench().compiler().folder();
    return new Contender(name, file, () -> Double.valueOf(NewJvm.run(classes, arguments)), Map::of);
  }

  /** Takes the reader's name, the generated schema class and the file, and prints the seconds. */
  public static void main(String[] args) throws Exception {
    Path file = Path.of(args[2]);
    try (SparkSession spark = Benchmarks.localSpark()) {
      Callable<Function<String, Dataset<?>>> reader = reader(args[0], args[1], file, spark);
      Work query = () -> Contender.discarding(args[0], file, reader.call()).seconds().call();
      System.out.println(Contender.time(query));
    }
  }

  /** Loading the generated classes is timed for our reader. Spark's gets its schema for free. */
  private static Callable<Function<String, Dataset<?>>> reader(
      String name, String schemaClass, Path file, SparkSession spark)
      throws ReflectiveOperationException {
    if (name.equals(OURS)) {
      return () -> Generated.of(Class.forName(schemaClass), spark).reader()::load;
    }
    if (name.equals(SPARK)) {
      StructType schema = Generated.schemaOf(Class.forName(schemaClass));
      return () -> Format.of(file).sparksReader(spark).schema(schema)::load;
    }
    return () -> path -> Format.of(file).sparksReader(spark).load(path).limit(0);
  }
}
