package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.NumberToken;
import dev.jsonsample.internal.core.schema.Type;

/** The base of the JSON number decoders: it accepts quoted numbers if the field's rules do. */
abstract class NumberDecoder extends ValueDecoder {
  final NumberToken number;
  private final boolean quoted;

  NumberDecoder(Workspace work, PathTracker tracker, boolean quoted, Type type) {
    super(work, tracker, type.ddl());
    this.number = work.number;
    this.quoted = quoted;
  }

  /** Whether a number is at the cursor. It is then in {@link #number}, but not yet passed. */
  final boolean scan() {
    return number.scan() || (quoted && number.scanQuoted());
  }

  /** Writers that quote numbers write an empty string where they have none. */
  @Override
  boolean skipNull() {
    return in.skipNull() || (quoted && in.skipEmptyString());
  }
}
