package dev.jsonsample.processor.internal.apt;

import dev.jsonsample.internal.core.define.Anchor;
import dev.jsonsample.internal.core.define.CsvAttributes;
import dev.jsonsample.internal.core.define.HintRequest;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.Refusal;
import dev.jsonsample.internal.core.define.SampleRequest;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationMirror;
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
    boolean csv = use.isCsv();
    return new SampleRequest(
        elements.getPackageOf(use.type()).getQualifiedName().toString(),
        name(attributes.string("name"), use.type().getSimpleName().toString()),
        attributes.list("value", String.class),
        csv ? List.of() : attributes.list("json", String.class),
        csv ? "" : attributes.string("root"),
        attributes.flag("inferTemporal"),
        attributes.string("baseline"),
        attributes.flag("keepOrder"),
        hints(attributes.list("hints", AnnotationMirror.class)),
        csv ? csvAttributes(attributes) : null);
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

  private static List<HintRequest> hints(List<AnnotationMirror> mirrors) {
    return IntStream.range(0, mirrors.size())
        .mapToObj(index -> hint(new Anchor("hints", index), new Attributes(mirrors.get(index))))
        .toList();
  }

  private static HintRequest hint(Anchor anchor, Attributes hint) {
    return new HintRequest(
        anchor,
        hint.string("path"),
        hint.string("type"),
        hint.string("format"),
        hint.number("firstYear"),
        hint.string("name"),
        hint.string("typeName"),
        hint.string("comment"),
        hint.flag("required"),
        hint.flag("add"));
  }

  private static CsvAttributes csvAttributes(Attributes csv) {
    return new CsvAttributes(
        csv.string("delimiter"),
        csv.string("encoding"),
        csv.string("quote"),
        csv.string("escape"),
        csv.flag("header"),
        csv.flag("keepEmptyText"),
        csv.list("nullValues", String.class));
  }
}
