package dev.jsonsample.samples;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.JsonSample;
import dev.jsonsample.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A type from a JSON Schema of two files, at run time. */
@SuppressWarnings("jsonsample:recursive-type")
@JsonSample(
    name = "Handover",
    schema = "schemas/handover/event.schema.json",
    only = @Match(path = "kind", value = "handover"))
class JsonSchemaReadTest {
  private static final String GOOD =
      "{'kind':'handover','on':'2031-05-06','seal':'AQI=','from':{'id':1,'boss':{'id':3}},"
          + "'to':{'id':2},'extra':{'a':[1]}}";

  @TempDir Path folder;

  @Test
  void readsOneKindIntoSharedClasses() throws IOException {
    String data = write("data.json", "{'kind':'loss','on':7}\n" + GOOD);

    Handover handover = HandoverSchema.read(spark(), data).first();
    Handover.Person from = handover.getFrom();
    Handover.Person to = handover.getTo();

    assertThat(handover.getOn()).isEqualTo(LocalDate.of(2031, 5, 6));
    assertThat(handover.getSeal()).containsExactly(1, 2);
    assertThat(handover.getExtra()).containsEntry("a", "[1]");
    assertThat(from.getBoss()).isEqualTo("{\"id\":3}");
    assertThat(to.getId()).isEqualTo(2);
  }

  @Test
  void driftReportsWhatTheSchemaDoesNotAllowAndNothingElse() throws IOException {
    String bad = write("bad.json", GOOD.replace("'id':2", "").replace("2031-05-06", "soon"));

    assertThat(HandoverSchema.reader(spark()).drift(write("good.json", GOOD)).isClean()).isTrue();
    assertThat(HandoverSchema.reader(spark()).drift(bad).toString()).contains("to.id", "soon");
  }

  @Test
  void anEditOfAFileThatIsReferredToMakesTheCodeStale() throws IOException {
    HandoverSchema.assertUpToDate();
    write("schemas/person.schema.json", "{}");

    assertThatThrownBy(() -> HandoverSchema.assertUpToDate(folder))
        .hasMessageContaining("schemas/person.schema.json has changed");
  }

  private String write(String name, String json) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, json.replace('\'', '"')).toString();
  }
}
