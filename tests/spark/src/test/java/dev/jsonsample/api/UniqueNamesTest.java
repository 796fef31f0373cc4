package dev.jsonsample.api;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.jsonsample.TypedReader;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.processor.JsonSampleProcessor;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A search for a class's name finds one class, in core, the runtime and the processor together. */
@Tag("javac")
class UniqueNamesTest {
  @Test
  void noTwoClassesShareAName() {
    Map<String, Set<String>> byName =
        new ClassFileImporter()
                .withImportOption(location -> !location.contains("/shaded/"))
                .importUrls(
                    Stream.of(Type.class, TypedReader.class, JsonSampleProcessor.class)
                        .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                        .collect(toSet()))
                .stream()
                // Java's convention names the container of each repeatable annotation List.
                .filter(
                    type ->
                        !type.isAnonymousClass()
                            && !type.isAnnotation()
                            && !type.getSimpleName().matches("package-info|"))
                .collect(
                    groupingBy(JavaClass::getSimpleName, mapping(JavaClass::getName, toSet())));

    assertThat(byName).containsKeys("Type", "TypedReader", "JsonSampleProcessor");
    assertThat(byName.values().stream().filter(names -> names.size() > 1)).isEmpty();
  }
}
