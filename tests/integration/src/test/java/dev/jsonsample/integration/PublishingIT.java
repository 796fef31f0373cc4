package dev.jsonsample.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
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

  @Test
  void onlyTheRuntimeTheProcessorAndTheCommandArePublished() {
    assertThat(deployed.resolve("dev/jsonsample").toFile().list())
        .containsExactlyInAnyOrder("jsonsample-runtime", "jsonsample-processor", "jsonsample-cli");
  }

  @ParameterizedTest
  @ValueSource(strings = {".pom", ".jar", "-sources.jar", "-javadoc.jar"})
  void bothClonesGiveTheSameBytes(String suffix) {
    for (String module : List.of("runtime", "processor")) {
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
  @ValueSource(strings = {"runtime", "processor"})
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
