package dev.jsonsample.generated;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;

/** Classes that were compiled against Spark 4 may be run on Spark 3.5. */
@DisabledIf("dev.jsonsample.testing.LocalSpark#isSpark4")
class VariantOnSpark3Test {
  @Test
  void theSchemaFailsAndSuggestsString() {
    Shape record =
        Shape.struct(Object.class, place -> place)
            .with(Shape.property("v", "v", Shape.variant().array()));

    assertThatThrownBy(record::structType)
        .isInstanceOf(UnsupportedOperationException.class)
        .hasMessageContainingAll("which has no VARIANT", "change the hint's type to STRING");
  }
}
