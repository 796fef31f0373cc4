package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.TemporalFormat;
import dev.jsonsample.internal.core.value.TemporalParser;

/** Decodes a date or timestamp from a JSON string or number, using {@link TemporalParser}. */
final class TemporalDecoder extends ValueDecoder {
  private final Scalar type;
  private final TemporalParser parser;

  TemporalDecoder(Workspace work, PathTracker tracker, Scalar type, TemporalParser parser) {
    super(work, tracker, parser.toString());
    this.type = type;
    this.parser = parser;
  }

  @Override
  long read() {
    int start = in.position();
    long value = in.peek() == '"' ? readText() : readNumber();
    if (value == TemporalFormat.MISFIT) {
      in.moveTo(start);
      return NO_VALUE;
    }
    return type == Scalar.DATE ? Integer.toUnsignedLong((int) value) : value;
  }

  private long readText() {
    long span = Strings.read(in);
    long value = parser.parse(Spans.bytes(in, span), Spans.start(span), Spans.end(span));
    if (!parser.sparkAgrees()) {
      in.noteSparkMayDiffer();
    }
    return value;
  }

  private long readNumber() {
    if (!work.number.scan()) {
      return TemporalFormat.MISFIT;
    }
    work.number.consume();
    return parser.parse(work.number);
  }
}
