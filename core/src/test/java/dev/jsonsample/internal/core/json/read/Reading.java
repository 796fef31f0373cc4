package dev.jsonsample.internal.core.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.json.codegen.Codegen;
import dev.jsonsample.internal.core.json.codegen.Generating;
import dev.jsonsample.internal.core.json.decode.TapeValues;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A read of text in memory. Single quotes stand for double ones, and a tilde for a single one. */
final class Reading {
  private final List<Field> fields = new ArrayList<>();
  private final Map<String, String> options = new HashMap<>();
  private Predicate<String> selected = name -> true;
  private Codegen codegen = Codegen.OFF;

  /** A read of the one column {@code n INT}. */
  static Reading ofN() {
    return new Reading().column("n", Scalar.INT);
  }

  Reading column(String name, Type type) {
    fields.add(new Field(name, type));
    return this;
  }

  Reading required(String name, Type type) {
    fields.add(new Field(name, type).with(FieldRule.REQUIRED, true));
    return this;
  }

  Reading option(String name, String value) {
    options.put(name, value);
    return this;
  }

  /** Decodes only these columns of the schema. */
  Reading select(String... names) {
    selected = List.of(names)::contains;
    return this;
  }

  Reading generating() {
    codegen = Generating.FORCED;
    return this;
  }

  Reading dropping() {
    return option("mode", "DROPMALFORMED");
  }

  /** Keeps the text of bad records in the column {@code bad}. */
  Reading permissive() {
    return option("mode", "PERMISSIVE")
        .option(Options.CORRUPT_COLUMN, "bad")
        .column("bad", Scalar.STRING);
  }

  Reading rescuing() {
    return option(Options.RESCUED_COLUMN, "bad").column("bad", Scalar.STRING);
  }

  RecordPlan plan() {
    return plan(codegen);
  }

  private RecordPlan plan(Codegen codegen) {
    Struct schema = new Struct(fields);
    List<Field> columns = new ArrayList<>(fields);
    columns.removeIf(field -> !selected.test(field.column()));
    return new RecordPlan(
        schema, new Struct(columns), new JsonOptions(new Options(options)), codegen);
  }

  /** Each record's values that are not null, as in {@code n=1}. */
  List<String> rows(String text) {
    return rows(bytesOf(text));
  }

  /** Unless the read is {@link #generating}, it runs on each decoder, and both must end alike. */
  List<String> rows(byte[] content) {
    if (codegen == Generating.FORCED) {
      return rows(content, plan());
    }
    long served = Generating.bytesServed();
    List<String> rows;
    try {
      rows = rows(content, plan());
    } catch (ReadException failure) {
      assertThatThrownBy(() -> rows(content, plan(Generating.FORCED)))
          .hasMessage(failure.getMessage());
      throw failure;
    }
    assertThat(Generating.bytesServed()).isEqualTo(served);
    assertThat(rows(content, plan(Generating.FORCED))).isEqualTo(rows);
    return rows;
  }

  private static List<String> rows(byte[] content, RecordPlan plan) {
    InputWindow window = new InputWindow(plan.options().maxRecordBytes());
    List<String> rows = new ArrayList<>();
    try {
      open(window, content);
      Layout detected = Layout.detect(window);
      Layout layout = plan.options().forcedLayout().orElse(detected);
      if (plan.checksKeys()) {
        KeyCheck.check(plan, window, layout, "data.json");
        open(window, content);
        window.moveTo(0);
      }
      TimeSettings times = new TimeSettings(ZoneOffset.UTC, Map.of());
      RecordReader reader = new RecordReader(plan, times, window, layout);
      for (reader.start(Long.MAX_VALUE); reader.next(); ) {
        String row = TapeValues.of(reader.decoder().tape()).toString();
        rows.add(row.substring(1, row.length() - 1).replace('\'', '~').replace('"', '\''));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rows;
  }

  static InputWindow open(InputWindow window, byte[] content) throws IOException {
    window.open(new ByteArrayInputStream(content), 0, offset -> "byte " + offset);
    return window;
  }

  static byte[] bytesOf(String text) {
    return text.replace('\'', '"').replace('~', '\'').getBytes(UTF_8);
  }
}
