package dev.jsonsample.internal.core.json.decode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.codegen.Generating;
import dev.jsonsample.internal.core.json.parse.Cursors;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A decoder under test, with its results as text. Single quotes stand for double ones. */
final class Decoding {
  final JsonCursor in = new JsonCursor(true);
  final RecordDecoder decoder;

  Decoding(Struct schema, UnaryOperator<RecordDecoder.Builder> settings) {
    TimeSettings times = new TimeSettings(ZoneOffset.UTC, Map.of());
    this.decoder = settings.apply(RecordDecoder.builder(in, schema, times)).build();
  }

  Decoding(Struct schema, Violations.Detail detail) {
    this(schema, settings -> settings.detail(detail));
  }

  static Struct struct(Field... fields) {
    return new Struct(List.of(fields));
  }

  static Field field(String key, Type type) {
    return new Field(key, type);
  }

  static Field required(String key, Type type) {
    return field(key, type).with(FieldRule.REQUIRED, true);
  }

  /** Reads a record with the general decoder and with one generated from it. Both must agree. */
  Decoding read(String json) {
    List<Object> expected = readGenerally(json).result();
    String text = json.replace('\'', '"');
    assertThat(outcome(text, new Generating(decoder, List.of(text))::read)).isEqualTo(expected);
    return this;
  }

  /** Reads a record twice, since the second time its keys are predicted. Both must agree. */
  Decoding readGenerally(String json) {
    String text = json.replace('\'', '"');
    Cursors.pointTo(in, text);
    decoder.read();
    assertThat(in.position()).isEqualTo(text.getBytes(UTF_8).length);
    List<Object> first = result();
    assertThat(outcome(text, decoder::read)).isEqualTo(first);
    return this;
  }

  /** All that a caller can learn from a read of this record. */
  List<Object> outcome(String text, Runnable read) {
    Cursors.pointTo(in, text);
    try {
      read.run();
    } catch (SyntaxError error) {
      return List.of(error.position(), error.expected());
    }
    return result();
  }

  private List<Object> result() {
    List<Boolean> absent =
        IntStream.range(0, decoder.tape().fields().size())
            .mapToObj(decoder::isAbsent)
            .collect(toList());
    return List.of(values(), absent, violations(), in.position(), in.sparkMayDiffer());
  }

  String values() {
    return TapeValues.of(decoder.tape()).toString();
  }

  /** The kind, the exact path and the text of each. */
  List<String> violations() {
    return decoder.violations().stream()
        .map(
            found ->
                found.kind()
                    + " "
                    + found.exactPath()
                    + " "
                    + text(in.bytes(), found.start(), found.end()))
        .map(String::strip)
        .collect(toList());
  }

  String rescued() {
    return RescuedValues.of(decoder.violations(), in.bytes()).entrySet().stream()
        .map(entry -> entry.getKey() + "=" + text(entry.getValue(), 0, entry.getValue().length))
        .collect(joining(" "));
  }

  private static String text(byte[] bytes, int start, int end) {
    return new String(bytes, start, end - start, UTF_8).replace('"', '\'');
  }
}
