package dev.jsonsample.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.text.Location;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What depends on real folders, laid out as build tools lay them out. */
class OutputFoldersTest {
  @TempDir Path classes;
  @TempDir Path sourcePath;
  @TempDir Path generated;
  private Path source;
  private Path output;

  @BeforeEach
  void writeSource(@TempDir Path sources) throws IOException {
    output = classes;
    source =
        Files.writeString(
            sources.resolve("EventSample.java"),
            "package p; @dev.jsonsample.JsonSample(\"s.json\") interface EventSample {}");
  }

  @Test
  void looksInTheClassOutputBeforeTheSourcePath() throws IOException {
    Files.writeString(sourcePath.resolve("s.json"), "{\"second\":1}");
    assertThat(compile()).isEmpty();
    assertThat(generated.resolve("p/Event.java")).content().contains("getSecond");

    // This build also has the last one's classes on its class path, which are no clash.
    Files.writeString(classes.resolve("s.json"), "{\"first\":1}");
    assertThat(compile()).isEmpty();
    assertThat(generated.resolve("p/Event.java")).content().contains("getFirst");
  }

  @Test
  void anIncrementalBuildRefusesANameThatAnUnchangedTypeGenerates() throws IOException {
    Files.writeString(sourcePath.resolve("s.json"), "{\"n\":1}");
    useSource("Outer", "class Outer { @JsonSample(\"s.json\") interface EventSample {} }");
    assertThat(compile()).isEmpty();

    useSource("Other", "@JsonSample(value = \"s.json\", name = \"Event\") interface Other {}");
    assertThat(compile())
        .contains(Problem.TYPE_EXISTS.tag(), "p.Outer.EventSample already generates it", "1 error");

    useSource("Outer", "class Outer { interface EventSample {} }");
    assertThat(compile()).isEmpty();
    useSource("Other", "@JsonSample(value = \"s.json\", name = \"Event\") interface Other {}");
    assertThat(compile()).as("once the annotation has moved").isEmpty();
  }

  @Test
  void aTestMayGenerateANameThatTheMainCodeHas(@TempDir Path testClasses) throws IOException {
    Files.writeString(sourcePath.resolve("s.json"), "{\"n\":1}");
    assertThat(compile()).isEmpty();

    output = testClasses;
    useSource("Other", "@JsonSample(value = \"s.json\", name = \"Event\") interface Other {}");
    assertThat(compile()).isEmpty();
    assertThat(testClasses.resolve("p/Event.class")).exists();
  }

  @Test
  void anOutputThatCannotBeWrittenIsAnError() throws IOException {
    Files.writeString(classes.resolve("s.json"), "{\"n\":1}");
    Files.writeString(classes.resolve("META-INF"), "a file where a folder is needed");
    assertThat(compile()).contains(Problem.CANNOT_WRITE.tag());
  }

  @Test
  void anUnforeseenFailureIsADiagnosticAndNotACrash() throws IOException {
    String output =
        compile(
            files ->
                new ForwardingJavaFileManager<>(files) {
                  @Override
                  public FileObject getFileForOutput(
                      Location location, String packageName, String name, FileObject sibling) {
                    throw new IllegalStateException("unforeseen");
                  }
                });
    assertThat(output).contains("EventSample.java:1", Problem.INTERNAL_ERROR.tag(), "unforeseen");
  }

  /** Makes this the one file that is compiled from here on. */
  private void useSource(String name, String type) throws IOException {
    source =
        Files.writeString(
            source.resolveSibling(name + ".java"),
            "package p; import dev.jsonsample.JsonSample; " + type);
  }

  private String compile() throws IOException {
    return compile(UnaryOperator.identity());
  }

  /** What the compiler prints. */
  private String compile(UnaryOperator<JavaFileManager> wrapper) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter printed = new StringWriter();
    String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");
    List<String> options =
        List.of(
            "-d",
            "" + output,
            "-s",
            "" + generated,
            "-sourcepath",
            "" + sourcePath,
            "-cp",
            classPath);
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              printed, wrapper.apply(files), null, options, null, files.getJavaFileObjects(source));
      task.setProcessors(List.of(new JsonSampleProcessor()));
      task.call();
    }
    return printed.toString();
  }
}
