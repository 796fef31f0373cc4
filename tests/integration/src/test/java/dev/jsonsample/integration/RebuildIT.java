package dev.jsonsample.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a second build does, with no {@code clean} before it. */
class RebuildIT {
  @TempDir Path project;

  @AfterAll
  static void stopGradle() throws Exception {
    Tools.gradle().with("--stop").run();
  }

  /** That sample gives records, which javac 17 cannot compile beside their earlier classes. */
  @Test
  void exampleAppFollowsItsSample() throws Exception {
    for (String pom : new String[] {"pom.xml", "example-app/pom.xml"}) {
      FileUtils.copyFile(Tools.CHECKOUT.resolve(pom).toFile(), project.resolve(pom).toFile());
    }
    copy("example-app/src", "example-app/src");
    Path app = project.resolve("example-app");

    assertFollowsSample(
        Tools.maven(Tools.REPOSITORY).with("-Dquick", "package").in(app),
        app.resolve("src/main/resources/samples/support.jsonl"),
        app.resolve("target/jsonsample-example-" + Tools.VERSION + ".jar"),
        "com/example/Opening.class");
  }

  @Test
  void theReadmeProjectFollowsItsSample() throws Exception {
    ReadmeProject.write(project, "");

    assertFollowsSample(
        Tools.maven(Tools.REPOSITORY).with("package").in(project),
        project.resolve(ReadmeProject.SAMPLE),
        project.resolve(ReadmeProject.JAR),
        "com/example/Event.class");
  }

  /** {@code source:jar} runs the early phases again, between the compiler and the jar. */
  @Test
  void theReadmeProjectKeepsItsClassesWhenTheLifecycleForks() throws Exception {
    ReadmeProject.write(project, "");

    assertFollowsSample(
        Tools.maven(Tools.REPOSITORY).with("compile", "source:jar", "jar:jar").in(project),
        project.resolve(ReadmeProject.SAMPLE),
        project.resolve(ReadmeProject.JAR),
        "com/example/Event.class");
  }

  @Test
  void theReadmeProjectCompilesOnlyWhenItsSampleHasChanged() throws Exception {
    ReadmeProject.write(project, "");
    Command compile = Tools.maven(Tools.REPOSITORY).with("compile").in(project);
    compile.run();

    Files.writeString(project.resolve("src/main/resources/other.properties"), "no=sample");
    assertThat(compile.run()).contains("Nothing to compile");

    Files.delete(project.resolve(ReadmeProject.SAMPLE));
    assertThat(compile.runToFailure()).contains("jsonsample:sample-not-found");
    assertThat(compile.runToFailure()).as("a second try").contains("jsonsample:sample-not-found");
  }

  @Test
  void gradleFollowsItsSampleAndReadsData() throws Exception {
    copyGradleProject();

    assertFollowsSample(
        Tools.gradle().with("jar").in(project),
        project.resolve("src/main/resources/samples/order.json"),
        project.resolve("build/libs/orders.jar"),
        "com/example/Order.class");
    Tools.gradle().with("test").in(project).run();
    assertThat(project.resolve("build/test-results/test/TEST-com.example.OrderTest.xml")).exists();
  }

  @Test
  void gradleCompilesIncrementallyBesideTheProcessor() throws Exception {
    copyGradleProject();
    Path unrelated = project.resolve("src/main/java/Unrelated.java");
    Files.writeString(unrelated, "class Unrelated {}");
    Command compile = Tools.gradle().with("--info", "compileJava").in(project);
    compile.run();

    Files.writeString(unrelated, "// edited", StandardOpenOption.APPEND);

    assertThat(compile.run()).contains("Incremental compilation of 1 classes");

    Files.writeString(
        unrelated,
        """
        package com.example;
        @dev.jsonsample.JsonSample(name = "Order", json = "{\\"n\\": 1}") class Unrelated {}
        """);

    assertThat(compile.runToFailure())
        .contains("jsonsample:type-exists", "com.example.OrderSample already generates it");
  }

  @Test
  void sbtFollowsItsSampleAndItsScalaJobReadsData(@TempDir Path repository) throws Exception {
    copy("tests/integration/src/it/sbt", ".");
    copy("tests/integration/src/it/maven/src/main", "src/main");
    // Only our jars: of some libraries Maven fetches the POM alone, and sbt would miss the jar.
    FileUtils.copyDirectory(
        Tools.REPOSITORY.resolve("dev/jsonsample").toFile(),
        repository.resolve("dev/jsonsample").toFile());
    Path repositories =
        Files.write(
            project.resolve("repositories"),
            List.of("[repositories]", "built: " + repository.toUri(), "maven-central"));
    Path sample = project.resolve("src/main/resources/samples/order.json");
    Path jar = project.resolve("target/scala-2.12/orders_2.12-1.jar");

    assertFollowsSample(
        Tools.sbt(repositories).with("package").in(project),
        sample,
        jar,
        "com/example/Order.class");
    String output =
        Tools.sparkSubmit()
            .with("--master", "local", "--jars", Tools.artifact(repository, "runtime", ".jar"))
            .with("--class", "com.example.OrdersJob", jar, sample)
            .in(project)
            .run();

    assertThat(output).contains("Ravi ordered at 2026-03-02T17:00:00Z");
  }

  private static void assertFollowsSample(Command build, Path sample, Path jar, String pojo)
      throws Exception {
    build.run();
    assertThat(Jars.text(jar, pojo)).doesNotContain("addedLater");

    Files.writeString(
        sample, "\n{\"kind\": \"opened\", \"added_later\": true}\n", StandardOpenOption.APPEND);
    build.run();

    assertThat(Jars.text(jar, pojo)).contains("addedLater");
    assertThat(Jars.entries(jar)).noneMatch(entry -> entry.startsWith("samples/"));
  }

  private void copyGradleProject() throws IOException {
    copy("tests/integration/src/it/gradle", ".");
    copy("tests/integration/src/it/maven/src", "src");
  }

  private void copy(String from, String to) throws IOException {
    FileUtils.copyDirectory(Tools.CHECKOUT.resolve(from).toFile(), project.resolve(to).toFile());
  }
}
