package dev.jsonsample.compatibility;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.jsonsample.testing.Javac;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds today's code to the two promises: a program written against a release keeps working, and
 * what it stored still opens. See "Compatibility" in CONTRIBUTING.md.
 */
class ReleasesTest {
  private static final ObjectMapper JACKSON = new ObjectMapper();

  @TempDir Path work;

  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @MethodSource("dev.jsonsample.compatibility.Release#all")
  @interface ForEachRelease {}

  @ForEachRelease
  void oldClassesGiveTheSameResultsOnTodaysRuntime(Release release) throws Exception {
    assertSameResults(release, Build.unpack(release));
  }

  @Tag("javac")
  @ForEachRelease
  void oldSourceGivesTheSameResultsWithTodaysProcessor(Release release) throws Exception {
    Build build = new Build(release, "recompiled");
    Javac javac = build.compile(Files.createDirectory(work.resolve("sources")));
    assertThat(javac.errors()).isEmpty();
    assertThat(javac.warnings()).as("warnings, which fail a build with -Werror").isEmpty();
    assertThat(javac.notes()).noneMatch(note -> note.contains("jsonsample:baseline"));
    assertThat(build.generatedSignatures()).containsAll(lines(release, "generated-api.txt"));
    for (String pojo : Build.POJOS_WITH_BASELINE) {
      String file = pojo + ".schema.json";
      assertHasAllOf(
          JACKSON.readTree(release.stored(file).toFile()),
          JACKSON.readTree(build.schemaFile(pojo).toFile()),
          file);
    }
    assertSameResults(release, build);
  }

  @ForEachRelease
  void everyPublicMemberIsStillThere(Release release) throws IOException {
    assertThat(Signatures.ofRuntime()).containsAll(lines(release, "runtime-api.txt"));
  }

  /** The processor's own tests keep that page equal to the tags that it reports. */
  @ForEachRelease
  void everyDiagnosticTagIsStillThere(Release release) throws IOException {
    assertThat(Files.readString(Path.of("../../docs/errors.md")))
        .contains(
            lines(release, "tags.txt").stream().map(tag -> "`" + tag + "`").collect(toList()));
  }

  @ForEachRelease
  void theProgramUsesEveryPublicMember(Release release) throws IOException {
    Build build = Build.unpack(release);
    JavaClasses classes = new ClassFileImporter().importPath(build.classFolder());
    assertThat(Signatures.usedBy(classes)).containsAll(lines(release, "runtime-api.txt"));

    // Order stands for all generated classes. Uses by generated code itself do not count.
    List<JavaClass> byHand = new ArrayList<>(classes);
    byHand.removeIf(type -> build.withoutPackage(type.getName()).startsWith("Order"));
    List<String> ofOrder = lines(release, "generated-api.txt");
    ofOrder.removeIf(signature -> !signature.startsWith("Order"));
    // javac copies a String constant to where it is used, and leaves no trace of the field.
    ofOrder.removeIf(signature -> signature.startsWith("OrderSchema.DDL:"));
    assertThat(ofOrder).isNotEmpty();
    assertThat(Signatures.usedBy(byHand)).map(build::withoutPackage).containsAll(ofOrder);
  }

  private void assertSameResults(Release release, Build build) throws Exception {
    assertThat(build.results(work))
        .containsExactlyInAnyOrderElementsOf(lines(release, "results.txt"));
    Map<String, String> reports = build.reports(work);
    assertThat(reports).isNotEmpty();
    for (Map.Entry<String, String> report : reports.entrySet()) {
      if (report.getKey().endsWith(".drift.json")) {
        assertHasAllOf(
            withoutWording(Files.readString(release.stored(report.getKey()))),
            withoutWording(report.getValue()),
            report.getKey());
      } else {
        assertThat(report.getValue()).isEqualTo(Files.readString(release.stored(report.getKey())));
      }
    }
  }

  /** A drift report with a stand-in for each sentence that is meant for people. */
  private static JsonNode withoutWording(String report) throws IOException {
    JsonNode tree = JACKSON.readTree(report);
    for (JsonNode finding : tree.path("findings")) {
      if (finding.path("advice").isTextual()) {
        ((ObjectNode) finding).put("advice", "some advice");
      }
      if (finding.path("kind").asText().equals("malformed")
          && finding.at("/example/text").isTextual()) {
        ((ObjectNode) finding.get("example")).put("text", "what is wrong");
      }
    }
    return tree;
  }

  /** Today's JSON equals the stored one, but for added members. */
  private static void assertHasAllOf(JsonNode stored, JsonNode today, String path) {
    assertThat(today.getNodeType())
        .as("%s, which is %s", path, today)
        .isEqualTo(stored.getNodeType());
    if (stored.isObject()) {
      stored
          .fieldNames()
          .forEachRemaining(
              name -> assertHasAllOf(stored.get(name), today.path(name), path + "/" + name));
    } else if (stored.isArray()) {
      assertThat(today).as(path).hasSameSizeAs(stored);
      for (int i = 0; i < stored.size(); i++) {
        assertHasAllOf(stored.get(i), today.get(i), path + "/" + i);
      }
    } else {
      assertThat(today.toString()).as(path).isEqualTo(stored.toString());
    }
  }

  private static List<String> lines(Release release, String file) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(release.stored(file)));
    assertThat(lines).as(file).isNotEmpty();
    return lines;
  }
}
