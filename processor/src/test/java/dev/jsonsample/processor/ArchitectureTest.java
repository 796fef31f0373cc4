package dev.jsonsample.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data flows one way: request, sample, schema, Java model, source. */
class ArchitectureTest {
  private static final String ROOT = "dev.jsonsample.processor";
  private static final String INTERNAL = ROOT + ".internal";

  private static final JavaClasses PROCESSOR =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(ROOT);

  /** The stages in order. Each may use those before it, and none of those after it. */
  private static final List<String> STAGES =
      List.of("json", "csv", "baseline", "model", "emit", "compiler");

  @Test
  void noStageKnowsALaterOneOrThePipeline() {
    for (int i = 0; i < STAGES.size(); i++) {
      Stream<String> later = STAGES.stream().skip(i + 1L).map(ArchitectureTest::packageOf);
      noClasses()
          .that()
          .resideInAPackage(packageOf(STAGES.get(i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(
              Stream.concat(later, Stream.of(ROOT, INTERNAL)).toArray(String[]::new))
          .allowEmptyShould(true)
          .check(PROCESSOR);
    }
  }

  @Test
  void everyClassBelongsToAStageOrRunsThem() {
    classes().should().resideInAnyPackage(withPipeline(STAGES)).check(PROCESSOR);
  }

  @ParameterizedTest
  @CsvSource({
    "com.fasterxml.., json baseline",
    "com.palantir.javapoet.., emit",
    "javax.annotation.processing.., emit compiler",
    "javax.lang.model.element.., emit compiler"
  })
  void librariesStayInTheirStages(String library, String stages) {
    noClasses()
        .that()
        .resideOutsideOfPackages(withPipeline(List.of(stages.split(" "))))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(PROCESSOR);
  }

  /** Of the runtime, only the rules are shaded into the processor's jar. */
  @Test
  void needsNeitherSparkNorJavacNorTheRestOfTheRuntime() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            ROOT + "..",
            "dev.jsonsample.internal.core..",
            "java..",
            "javax..",
            "org.jspecify..",
            "com.google.auto.service",
            "com.fasterxml.jackson.core..",
            "com.palantir.javapoet")
        .check(PROCESSOR);
  }

  private static String[] withPipeline(List<String> stages) {
    return Stream.concat(
            Stream.of(ROOT, INTERNAL), stages.stream().map(ArchitectureTest::packageOf))
        .toArray(String[]::new);
  }

  private static String packageOf(String stage) {
    return INTERNAL + "." + stage + "..";
  }
}
