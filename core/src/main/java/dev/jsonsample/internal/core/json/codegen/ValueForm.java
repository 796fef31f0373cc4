package dev.jsonsample.internal.core.json.codegen;

import dev.jsonsample.internal.core.value.Digits;

/** How a JSON value is written, as far as generated code has a branch for it. */
enum ValueForm {
  STRING,
  /** A plain integer (see {@link Digits}) that ends within one word. */
  SHORT_INTEGER,
  /** Any longer plain integer. */
  LONG_INTEGER,
  OTHER_NUMBER,
  BOOLEAN,
  OBJECT,
  ARRAY,
  NULL;

  /** The form of the value that starts at an index, if it is valid. */
  static ValueForm at(byte[] bytes, int index) {
    switch (bytes[index]) {
      case '"':
        return STRING;
      case '{':
        return OBJECT;
      case '[':
        return ARRAY;
      case 't':
      case 'f':
        return BOOLEAN;
      case 'n':
        return NULL;
      default:
        int length = Digits.plainIntegerLength(bytes, index);
        if (length == 0) {
          return OTHER_NUMBER;
        }
        return length < Long.BYTES ? SHORT_INTEGER : LONG_INTEGER;
    }
  }
}
