package dev.jsonsample.processor.internal.apt;

import dev.jsonsample.internal.core.define.Anchor;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.Refusal;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.processor.internal.java.Library;
import javax.lang.model.util.Elements;

/** Refuses a VARIANT unless the class path has Spark 4, whose class the generated code names. */
final class VariantSupport {
  private VariantSupport() {}

  static void check(SampleSchema schema, Elements elements) {
    for (SchemaNode node : SchemaNode.root(schema.record).preOrder()) {
      if (node.type() == Scalar.VARIANT && elements.getTypeElement(Library.VARIANT_VAL) == null) {
        throw new Refusal(Problem.VARIANT_UNSUPPORTED, Anchor.ANNOTATION, node.path());
      }
    }
  }
}
