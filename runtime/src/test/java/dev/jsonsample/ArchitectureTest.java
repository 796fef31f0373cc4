package dev.jsonsample;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.junit.jupiter.api.Test;

/**
 * The runtime's packages depend on each other in one direction, and one holds Spark's internals.
 */
class ArchitectureTest {
  private static final String INTERNAL = "dev.jsonsample.internal.";

  /** Each may use those before it. */
  private static final List<String> LAYERS =
      List.of(
          INTERNAL + "mapping..",
          INTERNAL + "spark..",
          INTERNAL + "source..",
          INTERNAL + "bind..",
          INTERNAL + "typed..",
          INTERNAL + "sql..",
          "dev.jsonsample.sql",
          "dev.jsonsample.generated");

  /** The parts of Spark that are no stable API, and Scala, whose versions differ. */
  private static final DescribedPredicate<JavaClass> SPARK_INTERNALS =
      resideInAnyPackage(
              "org.apache.spark.sql.catalyst..",
              "org.apache.spark.sql.classic..",
              "org.apache.spark.sql.execution..",
              "org.apache.spark.sql.internal..",
              "org.apache.spark.rdd..",
              "org.apache.spark.unsafe..",
              "org.apache.spark.util..",
              "scala..")
          .and(not(belongToAnyOf(InternalRow.class, UnsafeRow.class)));

  /** Spark calls these through its internal types, so their signatures must name those. */
  private static final DescribedPredicate<JavaClass> CALLED_BY_SPARK =
      DescribedPredicate.describe(
          "extend one of Spark's internal classes",
          type -> type.getAllRawSuperclasses().stream().anyMatch(SPARK_INTERNALS));

  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/internal/core/"))
          .importUrl(TypedReader.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void noLayerUsesALaterOne() {
    for (int i = 1; i < LAYERS.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(LAYERS.subList(0, i).toArray(String[]::new))
          .should()
          .dependOnClassesThat()
          .resideInAPackage(LAYERS.get(i))
          .check(RUNTIME);
    }
  }

  @Test
  void everyClassIsInALayerOrIsTheApi() {
    classes()
        .that()
        .resideOutsideOfPackage("dev.jsonsample")
        .should()
        .resideInAnyPackage(LAYERS.toArray(String[]::new))
        .check(RUNTIME);
  }

  @Test
  void noPackageIsInACycle() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(RUNTIME);
  }

  @Test
  void sparksInternalsStayInOnePackage() {
    noClasses()
        .that()
        .resideOutsideOfPackage(INTERNAL + "spark..")
        .and(not(CALLED_BY_SPARK))
        .should()
        .dependOnClassesThat(SPARK_INTERNALS)
        .check(RUNTIME);
  }
}
