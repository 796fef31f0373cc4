package dev.jsonsample.processor.internal.apt;

import dev.jsonsample.internal.core.define.Anchor;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.Refusal;
import dev.jsonsample.internal.core.define.SampleRequest;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.util.Elements;

/** Turns an annotation into a request, after which no stage needs the compiler's model. */
final class RequestReader {
  private static final String SAMPLE_SUFFIX = "Sample";

  /** Identifiers, but not for a type. */
  private static final Set<String> RESTRICTED =
      Set.of("permits", "record", "sealed", "var", "yield");

  private RequestReader() {}

  static SampleRequest read(AnnotationUse use, Elements elements) {
    Attributes attributes = new Attributes(use.mirror());
    String packageName = elements.getPackageOf(use.type()).getQualifiedName().toString();
    String name = name(attributes.string("name"), use.type().getSimpleName().toString());
    return new SampleRequest(packageName, name, use.isCsv(), attributes);
  }

  private static String name(String given, String annotated) {
    if (given.isEmpty()) {
      String stem = annotated.replaceFirst(SAMPLE_SUFFIX + "$", "");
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
}
