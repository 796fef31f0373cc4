package dev.jsonsample.internal.core.json.codegen;

import static dev.jsonsample.internal.core.json.codegen.SourceLines.hex;

import dev.jsonsample.internal.core.json.decode.StructDecoder;
import dev.jsonsample.internal.core.json.decode.Tape;

/** The statements with which generated code disposes of a value. An empty one does nothing. */
final class Destination {
  /** Stores a value. The expression for its word takes the place of the {@code %s}. */
  final String store;

  /** Stores a null. It is empty too if a null is the general decoder's to read. */
  final String storeNull;

  /** Has the general decoder pass the value. */
  final String fallback;

  private Destination(String store, String storeNull, String fallback) {
    this.store = store;
    this.storeNull = storeNull;
    this.fallback = fallback;
  }

  /** A field of the struct at {@code entry}, whose decoder is in the variable of this name. */
  static Destination field(String name, StructDecoder struct, int field) {
    String mask =
        "entry + " + Tape.masksOf(0, struct.fieldCount(), field) + ", " + hex(1L << field);
    return new Destination(
        "tape.setField(entry + " + field + ", %s, " + mask + ");",
        struct.takesNull(field) ? "tape.setNull(" + mask + ");" : "",
        "at = readField(" + name + ", entry, " + field + ", at);");
  }

  /** The next of the {@code Elements} in the variable of this name. */
  static Destination element(String name) {
    return new Destination(name + ".add(%s);", "", "at = readElement(" + name + ", at);");
  }

  /** Nowhere: the value is only checked, if need be by the skipper of this name. */
  static Destination nowhere(String skipper, int depth) {
    return new Destination("", "", "at = skipValue(" + skipper + ", " + depth + ", at);");
  }
}
