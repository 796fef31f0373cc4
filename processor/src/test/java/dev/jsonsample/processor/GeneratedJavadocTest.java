package dev.jsonsample.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Comments and descriptions become Javadoc. CompiledSourcesTest checks that any text is safe. */
class GeneratedJavadocTest {
  @TempDir Path folder;

  @Test
  void aCommentComesFirstInWrappedParagraphs() throws IOException {
    String comment = "Is `a<b` & more.\\n\\n" + "word ".repeat(20);
    Compilations.Outcome outcome =
        new Compilations(folder).hinted("{'n':1}", "path = 'n', comment = '" + comment + "'");

    assertThat(sourceOf(outcome))
        .contains(
            """
               * Is {@code a<b} &amp; more.
               *
               * <p>word word word word word word word word word word word word word word word word word
               * word word word
               *
               * <p>{@code n}, of type {@code BIGINT}.
               */
              public Long getN() {
            """);
  }

  @Test
  void descriptionsDocumentTheRecordAndItsClasses() throws IOException {
    String schema =
        """
        {"description": "A push.",
         "properties": {"by": {"$ref": "#/$defs/user"}, "to": {"$ref": "#/$defs/user"}},
         "$defs": {"user": {"description": "An account.", "properties": {"id": {"type": "string"}}}}}
        """;
    Compilations.Outcome outcome =
        new Compilations(folder).file("s.json", schema).annotate("@JsonSample(schema = 's.json')");

    assertThat(sourceOf(outcome))
        .containsIgnoringWhitespaces("/** * A push. * * <p>A record of")
        .containsIgnoringWhitespaces(
            "* An account. * * <p>The struct at {@code by}, * {@code to}. */ public static final class User");
  }

  private static String sourceOf(Compilations.Outcome outcome) throws IOException {
    return outcome
        .silent()
        .compilation()
        .generatedSourceFile("test.Event")
        .orElseThrow()
        .getCharContent(true)
        .toString();
  }
}
