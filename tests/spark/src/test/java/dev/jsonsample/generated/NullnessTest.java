package dev.jsonsample.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.JsonSample;
import dev.jsonsample.typed.Visit;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;

@NullMarked
class NullnessTest {
  @JsonSample(json = "{\"n\": 1}")
  interface MarkedSample {}

  @Test
  void aPojoOptsOutOnlyInNullMarkedCode() {
    assertThat(Marked.class).hasAnnotation(NullUnmarked.class);
    assertThat(Visit.class.getAnnotations()).isEmpty();
  }
}
