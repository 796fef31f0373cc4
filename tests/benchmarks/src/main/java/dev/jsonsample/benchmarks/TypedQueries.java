package dev.jsonsample.benchmarks;

import static dev.jsonsample.benchmarks.Contender.OURS;
import static dev.jsonsample.benchmarks.Contender.SPARK;
import static dev.jsonsample.benchmarks.Contender.counting;
import static dev.jsonsample.benchmarks.Contender.readAll;

import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;

/** The scenarios over generated POJOs. Spark's reader is given our encoder for them. */
final class TypedQueries {
  /** Both readers' rows and objects must fit in the driver's heap. */
  private static final long COLLECTED_BYTES = 30_000_000;

  private TypedQueries() {}

  static List<Contender> map(Input input) {
    return both(
        input,
        input.ours(),
        (name, read) -> readAll(name, input.records(), read.andThen(TypedQueries::mapToSelf)));
  }

  private static <T> Dataset<?> mapToSelf(Dataset<T> pojos) {
    return pojos.map((MapFunction<T, T>) pojo -> pojo, pojos.encoder());
  }

  /** Keeps the objects in which the field has the value that it has in the first. */
  static List<Contender> filter(Input input) throws Exception {
    Object first = input.ours().load(input.records().toString()).first();
    MapFunction<Object, Object> getter =
        input.bench().compiler().compileGetter(first.getClass(), input.leaf());
    Object wanted = getter.call(first);
    return both(
        input,
        input.ours(),
        (name, read) ->
            counting(name, input.records(), read.andThen(pojos -> keep(pojos, getter, wanted))));
  }

  private static <T> Dataset<?> keep(
      Dataset<T> pojos, MapFunction<Object, Object> getter, Object wanted) {
    return pojos.filter((FilterFunction<T>) pojo -> Objects.equals(wanted, getter.call(pojo)));
  }

  static List<Contender> collect(Input input) throws IOException {
    Path file = input.files().head("collected", COLLECTED_BYTES);
    return both(
        input,
        input.ours(),
        (name, read) ->
            Contender.withoutAnswer(name, file, () -> read.apply(file.toString()).collectAsList())
                .answeredBy(() -> factsOf(read.apply(file.toString()).collectAsList())));
  }

  private static Map<String, Long> factsOf(List<?> pojos) {
    return Map.of(
        Facts.ROWS, (long) pojos.size(), "the hash of the objects", (long) pojos.hashCode());
  }

  private static <T> List<Contender> both(
      Input input,
      TypedReader<T> ours,
      BiFunction<String, Function<String, Dataset<?>>, Contender> query) {
    Encoder<T> encoder = ours.load(input.records().toString()).encoder();
    return List.of(
        query.apply(OURS, ours::load),
        query.apply(SPARK, path -> input.sparkWithSchema().load(path).as(encoder)));
  }
}
