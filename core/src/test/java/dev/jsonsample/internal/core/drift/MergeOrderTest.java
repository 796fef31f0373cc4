package dev.jsonsample.internal.core.drift;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.SampleSchema;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Neither the report nor the written sample depends on the splits, or on how they are merged. */
class MergeOrderTest {
  private static final List<String> CELLS =
      List.of("1", "", "1.234", "1,5", "007", "x", "true", "'a\nb'");

  @Test
  void json() throws IOException {
    SampleSchema schema = Annotation.parcel().schema();
    for (int seed = 0; seed < 15; seed++) {
      String[] lines = new RandomRecords(seed).lines(60);
      lines[20 + seed] = "{'id':";
      assertSameInAnySplits(schema, Annotation.bytesOf(lines), seed);
    }
  }

  @Test
  void csv() throws IOException {
    SampleSchema schema = Annotation.csv("sku;qty;note", "A;1;").required("sku", "", "").schema();
    for (int seed = 0; seed < 15; seed++) {
      Random random = new Random(seed);
      StringBuilder text = new StringBuilder("sku;qty;note;rate");
      for (int row = 0; row < 60; row++) {
        text.append('\n')
            .append(
                IntStream.of(8, 6, 3, 4)
                    .mapToObj(kinds -> CELLS.get(random.nextInt(kinds)))
                    .collect(joining(";")));
      }
      assertSameInAnySplits(schema, Annotation.bytesOf(text.toString()), seed);
    }
  }

  private static void assertSameInAnySplits(SampleSchema schema, byte[] data, int seed)
      throws IOException {
    Check whole = new Check(schema, data);
    Check split = new Check(schema, data, data.length / (2 + seed), new Random(seed));

    assertThat(whole.findings()).hasSizeGreaterThan(3);
    assertThat(split.report.toJson()).as("seed %d", seed).isEqualTo(whole.report.toJson());
    assertThat(split.sampleLines()).as("seed %d", seed).isEqualTo(whole.sampleLines());
  }
}
