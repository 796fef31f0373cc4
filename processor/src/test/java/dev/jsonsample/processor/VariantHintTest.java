package dev.jsonsample.processor;

import static dev.jsonsample.processor.Compilations.hints;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The misuses of VARIANT. The class path here has Spark 3.5. */
class VariantHintTest {
  private static final String SAMPLE = "{'v': {'a': 1}} {'v': {'a': [], 'b': 'x'}} {'v': null}";
  private static final String VARIANT = "path = 'v', type = 'VARIANT'";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"variant | v", "MAP<STRING, VARIANT> | v[]", "STRUCT<a: VARIANT> | v.a"})
  void spark3IsAnErrorThatSuggestsString(String type, String path) {
    assertThat(
            compile()
                .hinted(SAMPLE, "path = 'v', type = '" + type + "'")
                .only(Problem.VARIANT_UNSUPPORTED))
        .contains("needs Spark 4", "@Hint(path = \"" + path + "\", type = \"STRING\")");
  }

  @Test
  void csvHasNone() {
    compile().file("a.csv", "id,v\n1,{}\n");

    assertThat(
            compile()
                .annotate("@CsvSample(value = 'a.csv', " + hints(VARIANT) + ")")
                .only(Problem.INVALID_HINT))
        .contains("VARIANT is for JSON samples only", "Keep it as STRING");
  }

  @Test
  void noHintReachesInside() {
    assertThat(
            compile()
                .hinted(SAMPLE, VARIANT, "path = 'v.a', type = 'INT'")
                .only(Problem.INVALID_HINT))
        .contains("another hint makes v a VARIANT");
  }

  @Test
  void itHasNoFormatAndNoClass() {
    assertThat(compile().hinted(SAMPLE, VARIANT + ", format = 'yyyy'").only(Problem.INVALID_HINT))
        .contains("a format needs a date or time");
    assertThat(compile().hinted(SAMPLE, VARIANT + ", typeName = 'V'").only(Problem.INVALID_HINT))
        .contains("typeName names a struct, and this is VARIANT");
  }

  @Test
  void nullContradictsRequired() {
    assertThat(
            compile().hinted(SAMPLE, VARIANT + ", required = true").only(Problem.REQUIRED_MISSING))
        .contains("it is null in this object");
  }

  @Test
  void aPropertyMayStillHaveItsName() {
    compile().hinted("{'v': 1}", "path = 'v', name = 'VARIANT'").silent();
  }

  private Compilations compile() {
    return new Compilations(folder);
  }
}
