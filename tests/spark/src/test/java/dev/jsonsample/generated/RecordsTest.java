package dev.jsonsample.generated;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.Javac;
import dev.jsonsample.testing.WithRecords;
import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These tests are compiled for Java 11, so the code that names records is a resource. */
@WithRecords
class RecordsTest {
  private static final Path PROGRAM = Path.of("src/test/resources/records/RecordsProgram.java");

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> aProgramUsesRecordsOnEveryRoute()
      throws IOException, ReflectiveOperationException {
    // Javac warns of the classes that an earlier run has left.
    FileUtils.deleteDirectory(Javac.CLASSES.resolve("com/example/records").toFile());
    Javac javac = Javac.compile(List.of(PROGRAM));
    assertThat(javac.errors()).isEmpty();
    assertThat(javac.warnings()).isEmpty();
    Object program =
        Class.forName("com.example.records.RecordsProgram")
            .getConstructor(Path.class)
            .newInstance(folder);
    return Stream.of(program.getClass().getDeclaredMethods())
        .filter(method -> Modifier.isPublic(method.getModifiers()))
        .sorted(comparing(Method::getName))
        .map(method -> dynamicTest(method.getName(), () -> run(program, method)));
  }

  private static void run(Object program, Method method) throws Throwable {
    try {
      method.invoke(program);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {253, 254})
  void theWidestRecordsWork(int width) throws IOException {
    String json =
        IntStream.range(0, width)
            .mapToObj(i -> "\"f" + (100 + i) + "x\":" + i)
            .collect(joining(",", "{", "}"));
    Path file = Files.writeString(folder.resolve("wide.json"), json);
    CompiledSample wide = CompiledSample.ofJson(file, "records = true");

    Object record = wide.read(file).first();

    assertThat(wide.roundTrip(file).toJSON().first()).isEqualTo(json);
    assertThat(record)
        .isEqualTo(wide.read(file).first())
        .hasSameHashCodeAs(wide.read(file).first());
    assertThat(record instanceof Serializable).isEqualTo(width == 253);
    assertThat(record.toString()).startsWith("Event[f100x=0, ").endsWith("x=" + (width - 1) + "]");
  }
}
