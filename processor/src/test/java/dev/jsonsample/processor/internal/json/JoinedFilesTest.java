package dev.jsonsample.processor.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JoinedFilesTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 100})
  void blanksOnlyTheMarksBetweenValuesWhereverAReadEnds(int bufferSize) throws IOException {
    String joined = "\uFEFF{}\n\uFEFF{\"\uFEFFk\":\"]\uFF01\"}\uFEFF[]\uFEFF";
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (InputStream in = new JoinedFiles(new ByteArrayInputStream(joined.getBytes(UTF_8)))) {
      byte[] buffer = new byte[bufferSize];
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        out.write(buffer, 0, count);
      }
    }

    assertThat(out.toString(UTF_8)).isEqualTo("\uFEFF{}\n   {\"\uFEFFk\":\"]\uFF01\"}   []   ");
  }
}
