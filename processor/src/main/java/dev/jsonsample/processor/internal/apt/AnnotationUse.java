package dev.jsonsample.processor.internal.apt;

import dev.jsonsample.internal.core.define.Anchor;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.Refusal;
import dev.jsonsample.internal.core.define.SampleRequest;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * One {@code @JsonSample} or {@code @CsvSample} on a type. The annotations are known by name only,
 * since their classes are on the user's class path and not on the processor's.
 */
public record AnnotationUse(TypeElement type, AnnotationMirror mirror) {
  private static final String JSON = "dev.jsonsample.JsonSample";
  private static final String CSV = "dev.jsonsample.CsvSample";

  /** Identifiers, but not for a type. */
  private static final Set<String> RESTRICTED =
      Set.of("permits", "record", "sealed", "var", "yield");

  /** The annotations to process, and those that hold them when they are repeated. */
  public static final Set<String> ANNOTATION_NAMES =
      Set.of(JSON, CSV, JSON + ".List", CSV + ".List");

  /** The uses on a type, in source order. */
  public static List<AnnotationUse> on(TypeElement type) {
    return type.getAnnotationMirrors().stream()
        .filter(mirror -> ANNOTATION_NAMES.contains(nameOf(mirror)))
        .flatMap(
            mirror ->
                nameOf(mirror).endsWith(".List")
                    ? new Attributes(mirror).list("value", AnnotationMirror.class).stream()
                    : Stream.of(mirror))
        .map(mirror -> new AnnotationUse(type, mirror))
        .toList();
  }

  /** The annotated type, and each element that encloses it. */
  Stream<Element> scopes() {
    return Stream.iterate(type, Objects::nonNull, Element::getEnclosingElement);
  }

  /** The annotation as plain values, after which no stage needs the compiler's model. */
  SampleRequest toRequest(Elements elements) {
    Attributes attributes = new Attributes(mirror);
    String packageName = elements.getPackageOf(type).getQualifiedName().toString();
    String name = pojoName(attributes.string("name"), type.getSimpleName().toString());
    return new SampleRequest(packageName, name, nameOf(mirror).equals(CSV), attributes);
  }

  private static String pojoName(String given, String annotated) {
    if (given.isEmpty()) {
      String stem = annotated.replaceFirst("Sample$", "");
      return stem.equals(annotated) || !isTypeName(stem) ? annotated + "Record" : stem;
    }
    if (!isTypeName(given)) {
      throw new Refusal(
          Problem.INVALID_ATTRIBUTE,
          Anchor.of("name"),
          "name",
          given,
          "Java allows no class of that name",
          "Give a simple name such as Event; the package is that of the annotated type");
    }
    return given;
  }

  private static boolean isTypeName(String name) {
    return SourceVersion.isIdentifier(name)
        && !SourceVersion.isKeyword(name)
        && !RESTRICTED.contains(name);
  }

  private static String nameOf(AnnotationMirror mirror) {
    return ((TypeElement) mirror.getAnnotationType().asElement()).getQualifiedName().toString();
  }
}
