package dev.jsonsample.processor.internal.apt;

import dev.jsonsample.internal.core.define.Anchor;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.Refusal;
import dev.jsonsample.internal.core.define.SampleRequest;
import javax.annotation.processing.Generated;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.util.Elements;

/** What the Java version and the module of the code being compiled allow in generated source. */
final class SourceLevel {
  private SourceLevel() {}

  static void checkRecords(SampleRequest request, SourceVersion source) {
    if (request.records && source.compareTo(SourceVersion.RELEASE_16) < 0) {
      String release = source.name().replace("RELEASE_", "");
      throw new Refusal(Problem.RECORDS_UNSUPPORTED, Anchor.of("records"), release);
    }
  }

  /** It is in the module {@code java.compiler}, which a named module need not read. */
  static boolean hasGeneratedAnnotation(Element origin, Elements elements) {
    ModuleElement module = elements.getModuleOf(origin);
    return module != null && elements.getTypeElement(module, Generated.class.getName()) != null;
  }
}
