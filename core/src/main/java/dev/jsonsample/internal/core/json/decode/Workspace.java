package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.NumberToken;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.value.FixedPoint;
import java.util.List;

/** The buffers and scanners that all JSON decoders for one schema share, on one thread. */
final class Workspace {
  final JsonCursor in;
  final NumberToken number;
  final FixedPoint fixedPoint = new FixedPoint();
  final ValueSkipper skipper;
  final Violations violations;
  final Tape tape;

  Workspace(JsonCursor in, List<Field> fields, Violations.Detail detail) {
    this.in = in;
    this.number = new NumberToken(in);
    this.skipper = new ValueSkipper(in);
    this.violations = new Violations(in, detail);
    this.tape = new Tape(in, fields);
  }
}
