package dev.jsonsample.generated;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.typed.Visit;
import dev.jsonsample.typed.VisitSample;
import dev.jsonsample.typed.VisitSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpToDateTest {
  @TempDir Path folder;

  @Test
  void passesWhileTheSampleIsUnchanged() {
    assertThatCode(VisitSchema::assertUpToDate).doesNotThrowAnyException();
  }

  @Test
  void fallsBackOnTheClassPath() {
    assertThatCode(() -> VisitSchema.assertUpToDate(folder)).doesNotThrowAnyException();
  }

  @Test
  void failsOnAnEditThatTheClassPathHasNotSeen() throws IOException {
    Path edited = Files.createDirectories(folder.resolve("samples/typed")).resolve("visit.jsonl");
    Files.writeString(edited, Files.readString(Path.of(VisitSample.FILE)) + "{\"id\":4}\n");

    assertThatThrownBy(() -> VisitSchema.assertUpToDate(folder))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("typed.Visit", "samples/typed/visit.jsonl has changed");
  }

  @Test
  void failsWhenItCannotFindTheSample() {
    Definition<Visit> definition =
        Definition.json(Visit.class, Shape.struct(Visit.class, place -> place))
            .samples("gone.json", "00");

    assertThatThrownBy(() -> definition.assertUpToDate(folder))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("gone.json", folder.toString(), "Pass the folder");
  }
}
