package dev.jsonsample.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.processor.Compilations.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where annotations may stand, and the names of what they generate. */
class AnnotatedTypesTest {
  private static final String IMPORTS = "import dev.jsonsample.*;\n";

  private Compilations javac;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    javac = new Compilations(folder).file("s.json", "{\"n\":{\"k\":1}}");
  }

  @Test
  void generatesBesideAnyTypeWithNoLintWarning() {
    Outcome outcome =
        javac.compile(
            IMPORTS + "@JsonSample(\"s.json\") interface PlainSample {}",
            "package p;"
                + IMPORTS
                + """
                @JsonSample("s.json") final class Order {
                  @JsonSample("s.json") private interface InnerSample {}
                  @JsonSample("s.json") enum Sample {}
                  @JsonSample("s.json") interface ListSample {}
                  @JsonSample("s.json") interface ColumnSample {}
                  @JsonSample("s.json") interface ProcessSample {}
                  @JsonSample(value = "s.json", name = "One")
                  @JsonSample(value = "s.json", name = "Two")
                  interface Both {}
                  long use(One one, Two two) { return one.getN().getK() + two.getN().getK(); }
                }
                """);
    outcome.silent();
    for (String name :
        new String[] {"Plain", "p.OrderRecord", "p.Inner", "p.SampleRecord", "p.One", "p.Two"}) {
      assertThat(outcome.compilation()).generatedSourceFile(name);
      assertThat(outcome.compilation()).generatedSourceFile(name + "Schema");
    }
  }

  @Test
  void aClashWithAnotherTypeSuggestsAName() {
    assertThat(javac.annotate("class Event {} @JsonSample('s.json')").only(Problem.TYPE_EXISTS))
        .contains("test.Event ", "name = \"EventRecord\"");
    javac.json("{'n':1}", "name = 'Object'").only(Problem.TYPE_EXISTS);
    javac.annotate("class EVENTSCHEMA {} @JsonSample('s.json')").only(Problem.TYPE_EXISTS);
    javac.annotate("@JsonSample('s.json') @JsonSample('s.json')").only(Problem.TYPE_EXISTS);
    javac
        .compile(
            "package org.junit.jupiter.api;"
                + IMPORTS
                + "@JsonSample(\"s.json\") class TagSample {}")
        .only(Problem.TYPE_EXISTS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Columns", "Structs", "NColumns"})
  void theNameOfAClassInsideTheSchemaClassNeedsAPackage(String name) {
    String source = IMPORTS + "@JsonSample(\"s.json\") interface " + name + "Sample {}";
    assertThat(javac.compile(source).only(Problem.TYPE_EXISTS))
        .contains(name + "Schema." + name + " would hide it", "name = \"" + name + "Record\"");
    javac.compile("package p;" + source).silent();
  }

  @Test
  void aPojoMayHaveTheNameOfAClassThatGeneratedCodeImports() {
    StringBuilder source = new StringBuilder(IMPORTS);
    for (String name :
        "Column Dataset Definition Encoder FieldColumn Path Place Serializable Shape StructType TypedReader MColumns"
            .split(" ", -1)) {
      source.append("@JsonSample(\"s.json\") interface ").append(name).append("Sample {}");
    }
    javac.compile(source.toString()).silent();
  }

  @Test
  void aPojoMayNotHideThePackageOfTheJdk() {
    assertThat(javac.json("{'list':{'k':[1]}}", "name = 'java'").only(Problem.TYPE_EXISTS))
        .contains("a name that the generated code needs");
  }

  @Test
  void theAnnotationItselfMustMakeSense() {
    javac.annotate("@JsonSample").only(Problem.NO_SAMPLE);
    assertThat(javac.json("{'n':1}", "name = 'a.B'").only(Problem.INVALID_ATTRIBUTE))
        .contains("name = \"a.B\"");
    assertThat(javac.annotate("@JsonSample(Missing.PATH)").messages())
        .anyMatch(message -> message.contains(Problem.UNRESOLVED_ATTRIBUTE.tag()))
        .noneMatch(message -> message.contains(Problem.INTERNAL_ERROR.tag()));
  }

  @Test
  void oneBadAnnotationHidesNoOther() {
    Outcome outcome =
        javac.annotate(
            """
            @JsonSample('gone.json') interface FirstSample {}
            @JsonSample(value = 's.json', name = 'Good')
            @JsonSample(json = '{', name = 'Bad')
            """);
    assertThat(outcome.messages())
        .satisfiesExactlyInAnyOrder(
            missing -> assertThat(missing).contains("gone.json"),
            broken -> assertThat(broken).contains("json[0]"));
  }

  @Test
  void keysThatDifferByCaseAreNamed() {
    assertThat(javac.json("{'id':1,'ID':2}").only(Problem.CASE_VARIANT))
        .contains("id and ID differ only by case", "id_2");
  }

  @Test
  void aCollisionShowsTheHintThatPinsTheName() {
    assertThat(javac.json("{'zip_code':1,'zipCode':2}").only(Problem.NAME_COLLISION))
        .contains("zip_code and zipCode", "@Hint(path = \"zip_code\", name = ");
  }
}
