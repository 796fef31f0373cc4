package dev.jsonsample.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Generated classes have {@code @Generated} wherever it compiles, and it causes no warning. */
class GeneratedAnnotationTest {
  private static final String SOURCE =
      """
      package test;
      @dev.jsonsample.JsonSample(json = "{\\"a\\": [{\\"b\\": 1}]}")
      @dev.jsonsample.JsonSample(json = "{\\"a\\": [{\\"b\\": 1}]}", name = "Fixed", records = true)
      interface EventSample {}
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"'', true", "module m {}, false", "module m { requires java.compiler; }, true"})
  void itNeedsTheModuleThatHasIt(String module, boolean expected) throws IOException {
    Path output = Files.createDirectory(folder.resolve("classes"));
    List<String> options = new ArrayList<>(List.of("-d", output.toString(), "-Xlint:all,-path"));
    List<Path> sources =
        new ArrayList<>(List.of(Files.writeString(folder.resolve("EventSample.java"), SOURCE)));
    if (!module.isEmpty()) {
      sources.add(Files.writeString(folder.resolve("module-info.java"), module));
      options.add("--add-reads=m=ALL-UNNAMED");
    }

    assertThat(compile(sources, options).getDiagnostics()).isEmpty();
    for (String name : List.of("Event", "EventSchema", "Fixed", "FixedSchema")) {
      String source = Files.readString(output.resolve("test/" + name + ".java"));
      assertThat(source.contains("@Generated(")).as(name).isEqualTo(expected);
    }
  }

  private static DiagnosticCollector<JavaFileObject> compile(
      List<Path> sources, List<String> options) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(List.of(new JsonSampleProcessor()));
      task.call();
    }
    return diagnostics;
  }
}
