package dev.jsonsample.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A JSON Schema under javac. Its rules are tested in core. */
class JsonSchemaTest {
  private Compilations javac;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    javac = new Compilations(folder);
  }

  @Test
  void noDefinitionsNameBreaksTheGeneratedCode() {
    List<String> names =
        List.of(
            "string",
            "object",
            "list",
            "Override",
            "columns",
            "structs",
            "shape",
            "event",
            "EventSchema",
            "class",
            "java",
            "9",
            "größe",
            "*",
            "",
            "url",
            "URL",
            "x".repeat(300));
    String definition = "'%s':{'properties':{'s':{'items':{'type':'string'}}}}";
    String definitions = names.stream().map(definition::formatted).collect(joining(","));
    String properties =
        names.stream()
            .map(name -> "'f%d':{'$ref':'#/$defs/%s'}".formatted(names.indexOf(name), name))
            .collect(joining(","));
    String schema = "{'properties':{" + properties + "},'$defs':{" + definitions + "}}";

    javac
        .file("s.json", schema.replace('\'', '"'))
        .compile(
            """
            package test;
            @dev.jsonsample.JsonSample(schema = "s.json")
            interface EventSample {
              Event.Url_2 SECOND = new Event().getF16();
            }
            """)
        .silent();
  }

  @Test
  void anErrorPointsAtTheAttribute() {
    javac.file("s.json", "{\"type\": \"record\"}");

    assertThat(
            javac
                .annotate("@JsonSample(name = 'Event',\n schema = 's.json')")
                .onlyDiagnostic(Problem.SCHEMA_INVALID)
                .getLineNumber())
        .isEqualTo(3);
  }

  @Test
  void aBaselineCatchesAnEditThatBreaksIt() {
    String schema = "{\"properties\":{\"a\":{\"type\":\"%s\"}}}";
    javac.file("s.json", schema.formatted("integer"));
    javac.file(
        "base.json", javac.annotate("@JsonSample(schema = 's.json')").schemaJson("test.Event"));
    String annotation = "@JsonSample(schema = 's.json', baseline = 'base.json')";

    javac.annotate(annotation).silent();
    javac.file("s.json", schema.formatted("number"));
    assertThat(javac.annotate(annotation).only(Problem.BASELINE_BROKEN))
        .contains("a changed from BIGINT to DOUBLE");
  }

  @Test
  void aDefinitionGivesWayToTheBaselineButNotToAPath() {
    String own = "'address':{'properties':{'a':true}}";
    String first = "{'properties':{" + own + "}}";
    String grown =
        "{'properties':{%s,'to':{'$ref':'#/$defs/address'}},'$defs':{'address':{'properties':{'b':true}}}}"
            .formatted(own);
    String plain = "@JsonSample(schema = 's.json')";
    String pinned = "@JsonSample(schema = 's.json', baseline = 'base.json')";
    javac.file("s.json", first.replace('\'', '"'));
    javac.file("base.json", javac.annotate(plain).schemaJson("test.Event"));
    javac.file("s.json", grown.replace('\'', '"'));

    assertThat(javac.annotate(plain).only(Problem.NAME_COLLISION))
        .contains("so address gets Address_2");
    javac.file("base.json", javac.annotate(pinned).schemaJson("test.Event"));
    assertThat(javac.annotate(pinned).silent().source("test.Event"))
        .contains("Address getAddress()", "Address_2 getTo()");
  }
}
