package dev.jsonsample.internal.json.decode;

import dev.jsonsample.internal.json.parse.FixedPoint;
import dev.jsonsample.internal.json.parse.JsonCursor;
import dev.jsonsample.internal.json.parse.NumberToken;
import dev.jsonsample.internal.json.parse.ValueSkipper;

/** The buffers and scanners that all decoders of one tree share, on one thread. */
final class Workspace {
  final JsonCursor in;
  final NumberToken number;
  final FixedPoint fixedPoint = new FixedPoint();
  final ValueSkipper skipper;
  final Findings findings;
  final Tape tape = new Tape();
  final RowWriter out;

  Workspace(JsonCursor in, Findings.Detail detail) {
    this.in = in;
    this.number = new NumberToken(in);
    this.skipper = new ValueSkipper(in);
    this.findings = new Findings(in, detail);
    this.out = new RowWriter(in);
  }
}
