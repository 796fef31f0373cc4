package dev.jsonsample.api;

import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import dev.jsonsample.JsonSample;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Keeps the surface that must never break small, and apart from what may change. */
class PublicApiTest {
  private static final Predicate<JavaClass> INTERNAL =
      JavaClass.Predicates.resideInAPackage("dev.jsonsample..internal..");

  private static final List<JavaClass> API =
      new ClassFileImporter()
              .withImportOption(new DoNotIncludeTests())
              .withImportOption(location -> !location.contains("/internal/"))
              .importPackages("dev.jsonsample")
              .stream()
              .filter(PublicApiTest::isVisible)
              .collect(toList());

  @JsonSample(json = "{\"a\": {\"b\": [{\"c\": 1}]}}")
  interface FencedSample {}

  @Test
  void theseTypesAreAllThatIsPublic() {
    assertThat(API)
        .map(type -> type.getName().replace("dev.jsonsample.", ""))
        .containsExactlyInAnyOrder(
            "BadRecord",
            "BadRecordException",
            "Checked",
            "CsvSample",
            "CsvSample$List",
            "DriftFinding",
            "DriftReport",
            "Hint",
            "JsonSample",
            "JsonSample$List",
            "Match",
            "TypedReader",
            "generated.ContainerColumn",
            "generated.Definition",
            "generated.FieldColumn",
            "generated.JsonMapping",
            "generated.Place",
            "generated.Pojos",
            "generated.Property",
            "generated.Shape",
            "processor.JsonSampleProcessor",
            "sql.JsonSampleExtensions");
  }

  @Test
  void noPublicSignatureNamesAnInternalType() {
    assertThat(API).flatMap(JavaClass::getAllClassesSelfIsAssignableTo).noneMatch(INTERNAL);
    assertThat(API)
        .flatMap(JavaClass::getMembers)
        .filteredOn(PublicApiTest::isVisible)
        .noneMatch(member -> member.getAllInvolvedRawTypes().stream().anyMatch(INTERNAL));
  }

  /** Code from an older processor has to run on a newer runtime, and on any supported Spark. */
  @Test
  void generatedCodeUsesNoInternals() {
    noClasses()
        .that()
        .haveNameMatching("dev\\.jsonsample\\.api\\.Fenced.*")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..internal..", "..catalyst..", "scala..")
        .check(new ClassFileImporter().importPackagesOf(FencedSchema.class));
  }

  private static boolean isVisible(HasModifiers element) {
    return element.getModifiers().contains(PUBLIC) || element.getModifiers().contains(PROTECTED);
  }
}
