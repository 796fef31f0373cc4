package dev.jsonsample.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A new user's Maven project, made of nothing but the manual's set-up and the README's example. */
final class ReadmeProject {
  static final String SAMPLE = "src/main/resources/samples/event.json";
  static final String JAR = "target/first-1.jar";

  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>com.example</groupId>
        <artifactId>first</artifactId>
        <version>1</version>
        <properties><maven.compiler.release>11</maven.compiler.release></properties>
        <repositories>%s</repositories>
        <dependencies>%s</dependencies>
        <build><plugins>%s</plugins></build>
      </project>
      """;

  private static final String JOB =
      """
      package com.example;

      import org.apache.spark.sql.SparkSession;
      %s

      public class Job {
        %s

        public static void main(String[] args) {
          SparkSession spark = SparkSession.builder().getOrCreate();
          %s
        }
      }
      """;

  private ReadmeProject() {}

  /** Writes the project, with these {@code <repository>} elements in its POM. */
  static void write(Path folder, String repositories) throws IOException {
    List<String> setUp = Page.read("docs/setup.md").snippets("xml");
    write(folder, "pom.xml", POM.formatted(repositories, setUp.get(0), setUp.get(1)));

    Page readme = Page.read("README.md");
    String[] importsAndRest = readme.snippets("java").get(0).split("\n\n(?!import )", 3);
    write(folder, "src/main/java/com/example/Job.java", JOB.formatted((Object[]) importsAndRest));
    write(folder, SAMPLE, readme.snippets("json").get(0));
    writeData(folder);
  }

  /** Saves the README's record as the sample and as the data, under the names that it gives. */
  static void writeData(Path folder) throws IOException {
    String record = Page.read("README.md").snippets("json").get(0);
    write(folder, "event.json", record);
    write(folder, "events.jsonl", record);
  }

  private static void write(Path folder, String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }
}
