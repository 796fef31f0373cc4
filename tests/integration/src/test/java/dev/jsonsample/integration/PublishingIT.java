package dev.jsonsample.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users get from the last commit: one clone of it is installed, and another deployed. */
class PublishingIT {
  @TempDir static Path folder;
  private static Path installed;
  private static Path deployed;

  @BeforeAll
  static void publish() throws Exception {
    installed = folder.resolve("installed");
    deployed = folder.resolve("deployed");
    buildClone("first").with("install").run();
    buildClone("second")
        .with("deploy", "-Dmaven.install.skip")
        .with("-DaltDeploymentRepository=files::" + deployed.toUri())
        .run();
  }

  @Test
  void aNewProjectRunsTheExampleAfterInstall(@TempDir Path project) throws Exception {
    ReadmeProject.write(project, "");

    assertExampleRuns(project, installed);
  }

  @Test
  void aNewProjectRunsTheExampleFromTheDeployedRepository(@TempDir Path project) throws Exception {
    ReadmeProject.write(
        project, "<repository><id>files</id><url>" + deployed.toUri() + "</url></repository>");

    assertExampleRuns(project, folder.resolve("empty"));
  }

  @ParameterizedTest
  @CsvSource({"python, 'Row(id=''u17'', amount=9.5)'", "sql, u17\t9.5"})
  void theReadmesQueriesRunInTheShellsThatItNames(String language, String row, @TempDir Path work)
      throws Exception {
    String snippet = Page.read("README.md").snippets(language).get(0);
    String shell = snippet.lines().findFirst().orElseThrow().replaceFirst("^(#|--) ", "");
    saveWhatTheReadmeNames(work);
    Files.writeString(work.resolve("typed"), snippet);

    assertThat(Tools.shell(shell + " < typed").in(work).run()).contains(row);
  }

  @Test
  void theReadmesCommandsRun(@TempDir Path work) throws Exception {
    saveWhatTheReadmeNames(work);

    String output = Tools.shell(Page.read("README.md").snippets("sh").get(1)).in(work).run();

    assertThat(output).containsPattern("amount`? DOUBLE");
    assertThat(work.resolve("made-up.jsonl"))
        .content()
        .contains("\"id\"", "\"age\"", "\"tags\"", "\"amount\"")
        .doesNotContain("u17");
  }

  @Test
  void onlyTheRuntimeTheProcessorAndTheCommandArePublished() {
    assertThat(deployed.resolve("dev/jsonsample").toFile().list())
        .containsExactlyInAnyOrder("jsonsample-runtime", "jsonsample-processor", "jsonsample-cli");
  }

  @ParameterizedTest
  @CsvSource({
    ".pom, runtime processor cli",
    ".jar, runtime processor cli",
    "-sources.jar, runtime processor cli",
    "-javadoc.jar, runtime processor"
  })
  void bothClonesGiveTheSameBytes(String suffix, String modules) {
    for (String module : modules.split(" ", -1)) {
      assertThat(Tools.artifact(deployed, module, suffix))
          .hasSameBinaryContentAs(Tools.artifact(installed, module, suffix));
    }
  }

  @ParameterizedTest
  @CsvSource({"runtime, dev.jsonsample", "processor, dev.jsonsample.processor"})
  void jarsNameTheirModules(String module, String name) {
    assertThat(ModuleFinder.of(Tools.artifact(deployed, module, ".jar")).find(name)).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"runtime", "processor", "cli"})
  void pomsPassOnNoDependency(String module) {
    assertThat(Tools.artifact(deployed, module, ".pom"))
        .content()
        .doesNotContain("<parent>")
        .doesNotContainPattern("<scope>(?!provided)");
  }

  @Test
  void theProcessorRelocatesAndCreditsWhatItShades() throws IOException {
    Path jar = Tools.artifact(deployed, "processor", ".jar");

    assertThat(Jars.entries(jar))
        .filteredOn(entry -> entry.endsWith(".class"))
        .allMatch(entry -> entry.startsWith("dev/jsonsample/processor/"));
    assertThat(Jars.text(jar, "META-INF/NOTICE")).contains("JavaPoet");
    assertThat(Jars.text(jar, "META-INF/JavaPoet-LICENSE")).contains("Apache License");
  }

  @Test
  void theCommandCreditsWhatItShades() throws IOException {
    Path jar = Tools.artifact(deployed, "cli", ".jar");

    assertThat(Jars.text(jar, "META-INF/NOTICE")).contains("picocli");
    assertThat(Jars.text(jar, "META-INF/picocli-LICENSE")).contains("Apache License");
  }

  /** Its record, and the jars that its first block says the build makes. */
  private static void saveWhatTheReadmeNames(Path work) throws IOException {
    ReadmeProject.writeData(work);
    Matcher jars =
        Pattern.compile("\\S+\\.jar").matcher(Page.read("README.md").snippets("sh").get(0));
    while (jars.find()) {
      Path jar = folder.resolve("first").resolve(jars.group());
      Files.copy(jar, work.resolve(jar.getFileName()));
    }
  }

  private static Command buildClone(String name) throws Exception {
    new Command("git").with("clone", Tools.CHECKOUT.toUri(), name).in(folder).run();
    // The linters change no byte of a jar, and the build that runs this test has run them.
    return Tools.maven(installed)
        .with("-Dmaven.test.skip", "-Derror-prone.main=", "-Dspotless.check.skip")
        .in(folder.resolve(name));
  }

  private static void assertExampleRuns(Path project, Path localRepository) throws Exception {
    Tools.maven(localRepository).with("package").in(project).run();
    String output =
        Tools.sparkSubmit()
            .with("--master", "local", "--conf", "spark.log.level=OFF")
            .with("--jars", Tools.artifact(localRepository, "runtime", ".jar"))
            .with("--class", "com.example.Job", ReadmeProject.JAR)
            .in(project)
            .run();

    assertThat(output).contains(Page.read("README.md").snippets("text").get(0));
  }
}
