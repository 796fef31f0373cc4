package dev.jsonsample.internal.core.json.codegen;

import dev.jsonsample.internal.core.json.decode.ArrayDecoder;
import dev.jsonsample.internal.core.json.decode.MapDecoder;
import dev.jsonsample.internal.core.json.decode.StructDecoder;
import dev.jsonsample.internal.core.json.decode.ValueDecoder;
import dev.jsonsample.internal.core.json.parse.Key;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One path in the sampled records, with what its values looked like. They form a tree. */
final class SampledPath {
  /** The general decoder of this path, or null if its values are only checked for syntax. */
  final @Nullable ValueDecoder decoder;

  /** The index among the fields of the enclosing struct, or {@link Key#UNKNOWN}. */
  final int field;

  /** How many objects and arrays enclose the values. */
  final int depth;

  final Set<ValueForm> forms = EnumSet.noneOf(ValueForm.class);
  final KeyOrder keys = new KeyOrder();

  /** How many of the values were objects or arrays. */
  int containers;

  /** How many were strings, and how long those were together. */
  int strings;

  long stringBytes;

  private final Map<String, SampledPath> members = new HashMap<>();
  private @Nullable SampledPath element;

  SampledPath(@Nullable ValueDecoder decoder, int field, int depth) {
    this.decoder = decoder;
    this.field = field;
    this.depth = depth;
  }

  /** Whether generated code could walk through a value of this form here. */
  boolean opens(ValueForm form) {
    if (form == ValueForm.ARRAY) {
      return decoder == null || decoder instanceof ArrayDecoder;
    }
    return form == ValueForm.OBJECT
        && (decoder instanceof MapDecoder
            || ((decoder == null || decoder instanceof StructDecoder) && keys.isSteady()));
  }

  /** The path of a key's values, which go to this field or, if it is unknown, nowhere. */
  SampledPath member(String name, int field) {
    ValueDecoder reader =
        decoder instanceof StructDecoder && field != Key.UNKNOWN
            ? ((StructDecoder) decoder).field(field)
            : null;
    return members.computeIfAbsent(name, unused -> new SampledPath(reader, field, depth + 1));
  }

  /** The path of an array's elements or of a map's values. */
  SampledPath element() {
    if (element == null) {
      element = new SampledPath(elementDecoder(), Key.UNKNOWN, depth + 1);
    }
    return element;
  }

  private @Nullable ValueDecoder elementDecoder() {
    if (decoder instanceof ArrayDecoder) {
      return ((ArrayDecoder) decoder).elements().decoder();
    }
    return decoder instanceof MapDecoder ? ((MapDecoder) decoder).values().decoder() : null;
  }
}
