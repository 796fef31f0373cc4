package dev.jsonsample.internal.core.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.json.codegen.Codegen;
import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.TapeField;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.nio.ByteBuffer;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Tells whether JSON records are of the kind that a {@link RecordMatch} selects. It decodes the one
 * value as a STRING, and checks the syntax of the rest. So the key may stand anywhere, and of a
 * repeated key the last value counts, as in every read.
 */
public final class MatchProbe {
  private final JsonCursor in;
  private final RecordMatch match;
  private final Set<ByteBuffer> values;
  private final RecordDecoder decoder;
  private final TapeField found;

  public MatchProbe(RecordMatch match, JsonCursor in) {
    this(match, in, Codegen.OFF);
  }

  MatchProbe(RecordMatch match, JsonCursor in, Codegen codegen) {
    this.in = in;
    this.match = match;
    this.values =
        match.values().stream().map(text -> ByteBuffer.wrap(text.getBytes(UTF_8))).collect(toSet());
    Struct schema = new Struct(List.of(fieldFor(match)));
    TimeSettings times = new TimeSettings(ZoneOffset.UTC, Map.of());
    this.decoder =
        codegen.specialize(RecordDecoder.builder(in, schema, times).checkKeyCase(false).build());
    this.found = TapeField.find(decoder.tape(), match.keys(), Field::key).orElseThrow();
  }

  /** A top-level field that holds nothing but the text at the match's path. */
  static Field fieldFor(RecordMatch match) {
    List<String> keys = match.keys();
    Field field = new Field(match.path().key(), Scalar.STRING).with(FieldRule.SCALARS_ONLY, true);
    for (int level = keys.size() - 2; level >= 0; level--) {
      field = new Field(keys.get(level), new Struct(List.of(field)));
    }
    return field;
  }

  /**
   * Returns whether the record at the cursor matches. The cursor then stays at its start, for the
   * caller to read it, and otherwise moves past it.
   *
   * @throws dev.jsonsample.internal.core.json.parse.SyntaxError if it is malformed or cut off
   */
  public boolean matchesOrPasses() {
    int start = in.position();
    decoder.read();
    boolean matches = matches(found);
    if (matches) {
      in.moveTo(start);
    }
    return matches;
  }

  /** Whether a STRING field, of any decoder on the same cursor, has one of the values. */
  boolean matches(TapeField text) {
    if (!text.load()) {
      return false;
    }
    long span = text.word();
    return values.contains(
        ByteBuffer.wrap(Spans.bytes(in, span), Spans.start(span), Spans.length(span)));
  }

  /** The text that the last record had at the path, if that was a scalar other than null. */
  public Optional<String> text() {
    return found.load() ? Optional.of(Spans.toString(in, found.word())) : Optional.empty();
  }

  /** Whether the last record had an object or an array at the path. */
  public boolean foundContainer() {
    return decoder.violations().stream().anyMatch(each -> each.path().equals(match.path()));
  }
}
