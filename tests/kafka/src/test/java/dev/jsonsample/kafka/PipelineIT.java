package dev.jsonsample.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.example.pipeline.OrderPipeline;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PipelineIT {
  @Test
  void printsWhatItsGuideShows(@TempDir Path folder) throws Exception {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    OrderPipeline.run(folder, new PrintStream(output, true, UTF_8));

    String guide = Files.readString(Path.of("../../docs/pipeline.md"));
    assertThat(output.toString(UTF_8))
        .isEqualToNormalizingNewlines(
            StringUtils.substringBetween(guide, "```text", "```").stripLeading());
  }
}
