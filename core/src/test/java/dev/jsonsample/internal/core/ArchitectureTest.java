package dev.jsonsample.internal.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Core needs only the JDK, and its packages depend on each other in one direction. */
class ArchitectureTest {
  private static final String ROOT = "dev.jsonsample.internal.core.";

  /** Each layer may use those before it, and no other in its own list. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("text"),
          List.of("schema", "gzip"),
          List.of("value"),
          List.of("read"),
          List.of("write"),
          List.of("json"),
          List.of("infer"),
          List.of("csv", "jsonschema"),
          List.of("define", "drift"),
          List.of("stats"),
          List.of("sample"));

  private static final JavaClasses CORE =
      new ClassFileImporter()
          .importUrl(Type.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void eachPackageUsesOnlyTheJdkAndTheLayersBeforeIt() {
    List<String> usable = new ArrayList<>(List.of("java..", "org.jspecify.."));
    for (List<String> layer : LAYERS) {
      for (String name : layer) {
        classes()
            .that()
            .resideInAPackage(tree(name))
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(
                Stream.concat(usable.stream(), Stream.of(tree(name))).toArray(String[]::new))
            .check(CORE);
      }
      layer.forEach(name -> usable.add(tree(name)));
    }
  }

  @Test
  void everyClassIsInALayer() {
    classes()
        .should()
        .resideInAnyPackage(
            LAYERS.stream()
                .flatMap(List::stream)
                .map(ArchitectureTest::tree)
                .toArray(String[]::new))
        .check(CORE);
  }

  @Test
  void noPackageIsInACycle() {
    slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(CORE);
  }

  private static String tree(String name) {
    return ROOT + name + "..";
  }
}
