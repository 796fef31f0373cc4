package dev.jsonsample.internal.source.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.read.Mode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.spark.TaskContext$;
import org.apache.spark.TaskContextImpl;
import org.apache.spark.TaskKilledException;
import org.junit.jupiter.api.Test;

class Utf8StreamTest {
  @Test
  void aCancelledTaskStopsAtItsNextRead() throws IOException {
    InputStream file =
        new Utf8Stream(new ByteArrayInputStream(new byte[8]), UTF_8, Mode.STRICT, "file");
    TaskContextImpl task = TaskContext$.MODULE$.empty();
    TaskContext$.MODULE$.setTaskContext(task);
    try {
      assertThat(file.read(new byte[4])).isEqualTo(4);
      task.markInterrupted("cancelled");
      assertThatThrownBy(() -> file.read(new byte[4])).isInstanceOf(TaskKilledException.class);
    } finally {
      TaskContext$.MODULE$.unset();
    }
  }
}
