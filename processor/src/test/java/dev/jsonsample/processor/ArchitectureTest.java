package dev.jsonsample.processor;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;

/** The compiler's API stays in {@code apt}, and writing source in {@code java}. */
class ArchitectureTest {
  private static final String ROOT = "dev.jsonsample.processor";
  private static final String JAVA = ROOT + ".internal.java";

  private static final JavaClasses PROCESSOR =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importUrl(JsonSampleProcessor.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void theJavaModelKnowsNeitherTheCompilerNorItsCallers() {
    classes()
        .that()
        .resideInAPackage(JAVA)
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(
                    JAVA,
                    "dev.jsonsample.internal.core..",
                    "java..",
                    "org.jspecify..",
                    "com.palantir.javapoet")
                // These two describe the language, and need no running compiler.
                .or(belongToAnyOf(Modifier.class, SourceVersion.class)))
        .check(PROCESSOR);
  }

  @Test
  void onlyTheJavaModelWritesSource() {
    noClasses()
        .that()
        .resideOutsideOfPackage(JAVA)
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.palantir.javapoet")
        .check(PROCESSOR);
  }

  /** Of the other modules, only core is shaded into the processor's jar. */
  @Test
  void needsNeitherSparkNorJavacNorTheRuntime() {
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
            "com.palantir.javapoet")
        .check(PROCESSOR);
  }
}
