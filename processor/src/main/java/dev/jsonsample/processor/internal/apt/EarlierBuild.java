package dev.jsonsample.processor.internal.apt;

import dev.jsonsample.internal.core.define.SampleRequest;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;

/** Looks up the classes that an earlier build left on the class path of an incremental build. */
final class EarlierBuild {
  private final Elements elements;
  private final Filer filer;
  private final Set<? extends Element> sources;

  /** {@code sources} are the top-level elements that are being compiled. */
  EarlierBuild(ProcessingEnvironment environment, Set<? extends Element> sources) {
    this.elements = environment.getElementUtils();
    this.filer = environment.getFiler();
    this.sources = sources;
  }

  /** Whether a class of this name exists and has the fields of a generated schema class. */
  boolean hasSchemaClass(String qualifiedName) {
    TypeElement type = elements.getTypeElement(qualifiedName);
    return type != null
        && ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
            .map(field -> field.getSimpleName().toString())
            .toList()
            .containsAll(List.of("SCHEMA", "DDL", "COLUMNS"));
  }

  /**
   * A type that generates the same POJO, and that an incremental build has left out of this
   * compilation. Types of other outputs do not count, so a test may hide a class of the main code.
   */
  Optional<TypeElement> otherOriginOf(SampleRequest request) {
    PackageElement home = elements.getPackageElement(request.packageName);
    return ElementFilter.typesIn(home.getEnclosedElements()).stream()
        .filter(type -> !sources.contains(type) && isInClassOutput(request.packageName, type))
        .flatMap(EarlierBuild::withNestedTypes)
        .filter(type -> generates(type, request.name))
        .findFirst();
  }

  private boolean generates(TypeElement type, String pojo) {
    return AnnotationUse.on(type).stream()
        .anyMatch(use -> use.toRequest(elements).name.equals(pojo));
  }

  private boolean isInClassOutput(String packageName, TypeElement type) {
    String file = type.getSimpleName() + ".class";
    try {
      filer.getResource(StandardLocation.CLASS_OUTPUT, packageName, file).openInputStream().close();
      return true;
    } catch (IOException missing) {
      return false;
    }
  }

  private static Stream<TypeElement> withNestedTypes(TypeElement type) {
    return Stream.concat(
        Stream.of(type),
        ElementFilter.typesIn(type.getEnclosedElements()).stream()
            .flatMap(EarlierBuild::withNestedTypes));
  }
}
