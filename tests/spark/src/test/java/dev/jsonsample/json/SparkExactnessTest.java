package dev.jsonsample.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.spark.json.SparkLineParser;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.sources.IsNotNull;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;

/** Spark's own source is the oracle. Rows are compared as bytes, as Spark groups and joins them. */
class SparkExactnessTest {
  private static final int LINES = 60;

  @Property(tries = 100, seed = "1", shrinking = ShrinkingMode.OFF)
  void cleanDataGivesSparksRowsWithoutItsParser(@ForAll long seed) throws Throwable {
    DecoderKind.GENERAL.run(kind -> compareCleanData(seed, kind));
  }

  @Test
  void generatedCodeGivesSparksRowsOfCleanData() throws Throwable {
    DecoderKind.runGenerated(15, seed -> compareCleanData(seed, DecoderKind.GENERATED));
  }

  private static void compareCleanData(long seed, DecoderKind kind) {
    Random random = new Random(seed);
    RandomJson json = new RandomJson(random, 0);
    StructType schema = json.schema();
    Path file = Scan.fileOf(new Lines(json, schema, 0).asWritten.toByteArray());
    Scan scan = new Scan(schema).option("timeZone", json.pick("UTC", "Europe/Berlin", "+05:30"));
    choose(kind, scan, random);
    long handedOver = SparkLineParser.linesParsed();

    List<UnsafeRow> strict = scan.ours(file);
    List<UnsafeRow> expected = scan.option("mode", "FAILFAST").sparks(file);

    assertThat(expected).hasSizeGreaterThan(LINES / 2);
    assertThat(strict).isEqualTo(expected);
    assertThat(scan.ours(file)).isEqualTo(expected);
    assertThat(SparkLineParser.linesParsed()).isEqualTo(handedOver);
  }

  @Property(tries = 250, seed = "2", shrinking = ShrinkingMode.OFF)
  void eachModeGivesSparksResultOnAnyData(@ForAll long seed) throws Throwable {
    DecoderKind.GENERAL.run(kind -> compareAnyData(seed, kind));
  }

  @Test
  void generatedCodeGivesSparksResultInEachMode() throws Throwable {
    DecoderKind.runGenerated(30, seed -> compareAnyData(seed, DecoderKind.GENERATED));
  }

  /** Each split would compile classes of its own, so generated code reads the file whole. */
  private static void choose(DecoderKind kind, Scan scan, Random random) {
    scan.option("codegen", kind.option);
    if (kind == DecoderKind.GENERAL) {
      scan.splitEvery(200 + random.nextInt(20_000));
    }
  }

  private static void compareAnyData(long seed, DecoderKind kind) {
    Random random = new Random(seed);
    String mode = seed % 5 == 0 ? "FAILFAST" : seed % 2 == 0 ? "PERMISSIVE" : "DROPMALFORMED";
    double badness = mode.equals("FAILFAST") ? 0.002 : 0.1;
    RandomJson json = new RandomJson(random, badness);
    StructType data = json.schema();
    Lines lines = new Lines(json, data, 2 * badness);
    StructType schema = json.chance(0.5) ? data.add("_corrupt_record", "string") : data;

    StructType columns = new StructType();
    List<Filter> filters = new ArrayList<>();
    List<Integer> filtered = new ArrayList<>();
    for (StructField field : schema.fields()) {
      if (json.chance(0.7) && (columns.size() > 0 || !field.name().equals("_corrupt_record"))) {
        if (field.name().matches("[a-z]+") && json.chance(0.3)) {
          filters.add(new IsNotNull(field.name()));
          filtered.add(columns.size());
        }
        columns = columns.add(field);
      }
    }
    Scan scan = new Scan(schema).option("mode", mode).select(columns, filters);
    choose(kind, scan, random);
    if (json.chance(0.1)) {
      scan.option("encoding", "UTF-8");
    }

    assertThat(outcome(() -> scan.ours(Scan.fileOf(lines.asWritten.toByteArray())), filtered))
        .isEqualTo(
            outcome(() -> scan.sparks(Scan.fileOf(lines.oneRecordEach.toByteArray())), filtered));
  }

  /** The rows after the filters, which Spark applies again above any scan, or the failure. */
  private static List<?> outcome(Supplier<List<UnsafeRow>> read, List<Integer> notNull) {
    try {
      List<UnsafeRow> rows = read.get();
      rows.removeIf(row -> notNull.stream().anyMatch(row::isNullAt));
      return rows;
    } catch (Exception | AssertionError failure) { // Spark asserts that no filtered key repeats.
      return List.of(failure.getClass());
    }
  }

  /**
   * A file, and the same with one record on each line, where Spark loses none. The first line is
   * whole, so that the file is line-delimited whatever the damage.
   */
  private static final class Lines {
    final ByteArrayOutputStream asWritten = new ByteArrayOutputStream();
    final ByteArrayOutputStream oneRecordEach = new ByteArrayOutputStream();

    Lines(RandomJson json, StructType schema, double damage) {
      add(json.pick("", "\uFEFF") + "{}");
      String lineEnd = json.pick("\n", "\n", "\r\n", "\r", "\n \n");
      for (int i = 0; i < LINES; i++) {
        add(lineEnd);
        String record = json.record(schema);
        if (json.chance(0.05)) {
          String second = json.chance(damage) ? "null" : json.record(schema);
          String form =
              second.equals("null") || damage == 0 ? "[%s , %s]" : json.pick("[%s , %s]", "%s%s");
          asWritten.writeBytes(String.format(form, record, second).getBytes(UTF_8));
          oneRecordEach.writeBytes((record.strip() + "\n" + second.strip()).getBytes(UTF_8));
        } else if (json.chance(0.02 + damage / 4)) {
          add(damage == 0 ? "[]" : json.pick("[]", "42", "null", "\uFEFF" + record, record + " x"));
        } else {
          byte[] bytes = record.getBytes(UTF_8);
          add(json.chance(damage) ? json.damage(bytes) : bytes);
        }
      }
      add(json.pick("", lineEnd));
    }

    private void add(String text) {
      add(text.getBytes(UTF_8));
    }

    private void add(byte[] bytes) {
      asWritten.writeBytes(bytes);
      oneRecordEach.writeBytes(bytes);
    }
  }
}
