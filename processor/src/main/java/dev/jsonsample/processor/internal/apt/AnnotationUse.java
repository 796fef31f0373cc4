package dev.jsonsample.processor.internal.apt;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;

/**
 * One {@code @JsonSample} or {@code @CsvSample} on a type. The annotations are known by name only,
 * since their classes are on the user's class path and not on the processor's.
 */
public record AnnotationUse(TypeElement type, AnnotationMirror mirror) {
  private static final String JSON = "dev.jsonsample.JsonSample";
  private static final String CSV = "dev.jsonsample.CsvSample";
  private static final Set<String> CONTAINERS = Set.of(JSON + ".List", CSV + ".List");

  /** The annotations to process, and those that hold them when they are repeated. */
  public static final Set<String> ANNOTATION_NAMES =
      Set.of(JSON, CSV, JSON + ".List", CSV + ".List");

  /** The uses on a type, in source order. */
  public static List<AnnotationUse> on(TypeElement type) {
    List<AnnotationUse> uses = new ArrayList<>();
    for (AnnotationMirror mirror : type.getAnnotationMirrors()) {
      if (CONTAINERS.contains(nameOf(mirror))) {
        new Attributes(mirror)
            .list("value", AnnotationMirror.class)
            .forEach(repeated -> uses.add(new AnnotationUse(type, repeated)));
      } else if (ANNOTATION_NAMES.contains(nameOf(mirror))) {
        uses.add(new AnnotationUse(type, mirror));
      }
    }
    return uses;
  }

  boolean isCsv() {
    return nameOf(mirror).equals(CSV);
  }

  private static String nameOf(AnnotationMirror mirror) {
    return ((TypeElement) mirror.getAnnotationType().asElement()).getQualifiedName().toString();
  }
}
