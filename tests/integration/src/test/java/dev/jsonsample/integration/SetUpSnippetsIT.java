package dev.jsonsample.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The builds that are tested are set up as the manual says. */
class SetUpSnippetsIT {
  @ParameterizedTest
  @CsvSource({
    "xml, 1, example-app/pom.xml",
    "xml, 1, tests/integration/src/it/parent/pom.xml",
    "groovy, 0, tests/integration/src/it/gradle/build.gradle",
    "scala, 0, tests/integration/src/it/sbt/build.sbt"
  })
  void buildHoldsTheSnippet(String language, int index, String build) throws IOException {
    assertThat(Files.readString(Tools.CHECKOUT.resolve(build)))
        .containsIgnoringWhitespaces(Page.read("docs/setup.md").snippets(language).get(index));
  }

  @Test
  void readmeRepeatsTheManual() throws IOException {
    List<String> manual = Page.read("docs/setup.md").snippets("xml");

    assertThat(Page.read("README.md").snippets("xml")).isSubsetOf(manual);
  }
}
