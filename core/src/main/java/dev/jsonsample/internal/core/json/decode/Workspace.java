package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.FixedPoint;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.NumberToken;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;

/** The buffers and scanners that all decoders of one tree share, on one thread. */
final class Workspace {
  final JsonCursor in;
  final NumberToken number;
  final FixedPoint fixedPoint = new FixedPoint();
  final ValueSkipper skipper;
  final Violations findings;
  final Tape tape = new Tape();
  final RowWriter out;

  Workspace(JsonCursor in, Violations.Detail detail) {
    this.in = in;
    this.number = new NumberToken(in);
    this.skipper = new ValueSkipper(in);
    this.findings = new Violations(in, detail);
    this.out = new RowWriter(in);
  }
}
