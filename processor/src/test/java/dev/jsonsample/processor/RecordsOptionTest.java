package dev.jsonsample.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code records = true} refuses and renames. The tests on Spark use the records. */
class RecordsOptionTest {
  private static final String RECORDS = "records = true";

  @TempDir Path folder;
  private Compilations javac;

  @BeforeEach
  void setUp() {
    javac = new Compilations(folder);
  }

  @Test
  void needsJava16() {
    assertThat(javac.release(15).json("{'a':1}", RECORDS).only(Problem.RECORDS_UNSUPPORTED))
        .contains("Java 16", "compiled for Java 15", "--release 17");
    javac.release(16).json("{'a':1}", RECORDS).silent();
  }

  @Test
  void aStructPastTheLimitOfComponentsCallsForAMapOrForPojos() {
    String wide =
        IntStream.range(0, 255).mapToObj("'f%dx':1"::formatted).collect(joining(",", "{", "}"));
    String nested = "{'rows':[" + wide + "]}";

    assertThat(
            javac
                .json(nested, RECORDS, Compilations.hints("path = 'rows[]', type = 'STRUCT'"))
                .only(Problem.TOO_MANY_COMPONENTS))
        .contains(
            "rows[] has 255 fields", "254", "POJOs", "@Hint(path = \"rows[]\", type = \"MAP\")");
    assertThat(javac.json(wide, RECORDS).only(Problem.TOO_MANY_COMPONENTS))
        .contains("POJOs")
        .doesNotContain("@Hint");
    javac.json(nested, RECORDS, Compilations.hints("path = 'rows[]', type = 'MAP'")).silent();
  }

  @Test
  void theRecordCannotBeCalledBuilder() {
    assertThat(javac.json("{'a':1}", RECORDS, "name = 'Builder'").only(Problem.TYPE_EXISTS))
        .contains("BuilderRecord");
  }

  @Test
  void aNameThatARecordCannotHaveGetsAnUnderscoreUntilItIsFree() {
    javac
        .file("s.json", "{\"wait\":1,\"delay\":\"a\",\"builder\":{\"a\":1}}")
        .compile(
            """
            package test;
            import dev.jsonsample.*;
            @JsonSample(value = "s.json", records = true, hints = {
              @Hint(path = "delay", name = "wait_")})
            interface EventSample {
              Event EVENT = Event.builder().wait__(1L).wait_("a").builder_(new Event.Builder_(1L)).build();
              EventSchema.BuilderColumns COLUMNS = EventSchema.COLUMNS.builder;
            }
            """)
        .silent();
  }

  @Test
  void theSchemaFileIsThatOfThePojos() {
    String sample = "{'wait':1,'builder':{'a':1}}";

    assertThat(javac.json(sample, RECORDS).schemaJson("test.Event"))
        .isEqualTo(javac.json(sample).schemaJson("test.Event"));
  }
}
