package dev.jsonsample.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.generated.Definition;
import dev.jsonsample.generated.Shape;
import dev.jsonsample.testing.LocalSpark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Classes from af7aa0a do not say which STRING fields had objects in their samples. */
class UnmarkedMixedFieldsTest {
  @Test
  void anObjectInAStringIsDriftOnlyIfMixedFieldsAreMarked(@TempDir Path folder) throws IOException {
    String file = Files.writeString(folder.resolve("data.json"), "{\"note\":{\"a\":1}}").toString();
    Shape record =
        Shape.struct(Object.class, place -> place)
            .with(Shape.property("note", "note", Shape.STRING));
    Definition<Object> definition = Definition.json(Object.class, record);

    assertThat(definition.reader(LocalSpark.spark()).drift(file).isClean()).isTrue();
    assertThat(definition.sampled().reader(LocalSpark.spark()).drift(file).isClean()).isFalse();
  }
}
