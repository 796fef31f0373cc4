package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.value.Base64Text;

/** Decodes BINARY from a JSON string in Base64, padded or not. */
final class BinaryDecoder extends ValueDecoder {
  BinaryDecoder(Workspace work, PathTracker tracker) {
    super(work, tracker, "BINARY (a Base64 string)");
  }

  @Override
  long read() {
    if (in.peek() != '"') {
      return NO_VALUE;
    }
    int quote = in.position();
    long text = Strings.read(in);
    byte[] source = Spans.bytes(in, text);
    int from = Spans.start(text);
    int to = Spans.end(text);
    if (!Base64Text.isPadded(to - from)) {
      in.noteSparkMayDiffer();
    }
    int start = in.scratch().extend(Base64Text.decodedLength(source, from, to));
    if (!Base64Text.decode(source, from, to, in.scratch().bytes(), start)) {
      in.moveTo(quote);
      return NO_VALUE;
    }
    return Spans.inScratch(start, in.scratch().size());
  }
}
