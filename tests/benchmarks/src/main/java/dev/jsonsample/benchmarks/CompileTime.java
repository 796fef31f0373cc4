package dev.jsonsample.benchmarks;

import static dev.jsonsample.benchmarks.Contender.OURS;
import static dev.jsonsample.benchmarks.Contender.SPARK_INFERRING;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The scenarios that time javac with the processor, in a new JVM, from its start to its end. */
final class CompileTime {
  private static final int FIELDS_PER_OBJECT = 100;

  private CompileTime() {}

  /** Spark's inference does the same job, in the usual heap. */
  static List<Contender> largeSample(Input input) throws IOException {
    Path file = input.records();
    return List.of(
        javac(OURS + ", in a heap of 256 MB", input, file, List.of("-Xms256m", "-Xmx256m")),
        ColdQuery.contender(SPARK_INFERRING + " in a new JVM", input, file),
        Contender.withoutAnswer(
            SPARK_INFERRING, file, () -> input.sparkInferring().load(file.toString())));
  }

  static List<Contender> wideSamples(Input input) throws IOException {
    List<Contender> all = new ArrayList<>();
    for (int fields : List.of(2_500, 5_000, 10_000)) {
      String sample =
          object(
              "group",
              fields / FIELDS_PER_OBJECT,
              group -> object("field" + group + "x", FIELDS_PER_OBJECT, String::valueOf));
      Path file = Files.writeString(input.files().folder().resolve(fields + ".json"), sample);
      all.add(javac(OURS + ", " + fields + " fields", input, file, List.of()));
    }
    return all;
  }

  private static String object(String keyPrefix, int size, IntFunction<String> value) {
    return IntStream.range(0, size)
        .mapToObj(i -> '"' + keyPrefix + i + "\":" + value.apply(i))
        .collect(joining(",", "{", "}"));
  }

  private static Contender javac(String name, Input input, Path sample, List<String> heap)
      throws IOException {
    SampleCompiler compiler = input.bench().compiler();
    List<String> arguments = new ArrayList<>(heap);
    arguments.add("com.sun.tools.javac.Main");
    arguments.addAll(compiler.javacArguments(sample));
    return Contender.withoutAnswer(name, sample, () -> NewJvm.run(compiler.folder(), arguments));
  }
}
