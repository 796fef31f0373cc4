package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Key;
import dev.jsonsample.internal.core.json.parse.KeyMatcher;
import dev.jsonsample.internal.core.json.parse.PlainMembers;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** STRUCT: an object, whose keys may come in any order. */
final class StructDecoder extends ValueDecoder {
  private final Tape tape;
  private final KeyMatcher keys;
  private final ValueDecoder[] fields;
  private final int entryWords;
  private final BitSet required;
  private final boolean anyRequired;

  StructDecoder(
      Workspace work,
      PathTracker place,
      KeyMatcher keys,
      List<ValueDecoder> fields,
      BitSet required) {
    super(work, place);
    this.tape = work.tape;
    this.keys = keys;
    this.fields = fields.toArray(new ValueDecoder[0]);
    this.entryWords = fields.size() + 2 * Math.max(1, Tape.maskWords(fields.size()));
    this.required = required;
    this.anyRequired = !required.isEmpty();
    keys.knownKeys().forEach(key -> fields.get(key.field()).offerPlainValues(key));
  }

  @Override
  long read() {
    if (in.peek() != '{') {
      return NO_VALUE;
    }
    int entry = addEmptyEntry();
    Key key = keys.opening();
    while ((key = keys.next(readPlainMembers(key, entry))) != null) {
      if (key.field() == Key.UNKNOWN) {
        skipUnknown(key);
      } else {
        readField(entry, key.field());
      }
    }
    if (anyRequired) {
      reportAbsent(entry);
    }
    return entry;
  }

  private Key readPlainMembers(Key previous, int entry) {
    return PlainMembers.read(in, previous, tape.words(), entry, masksOf(entry, 0));
  }

  int addEmptyEntry() {
    int entry = tape.extend(entryWords);
    long[] words = tape.words();
    int masks = entry + fields.length;
    words[masks] = 0;
    words[masks + 1] = 0;
    if (fields.length > Long.SIZE) {
      Arrays.fill(words, masks, entry + entryWords, 0);
    }
    return entry;
  }

  private int masksOf(int entry, int field) {
    return Tape.masksOf(entry, fields.length, field);
  }

  private void readField(int entry, int field) {
    ValueDecoder decoder = fields[field];
    boolean isNull = in.peekToken() == 'n';
    int start = in.position();
    set(entry, field, isNull ? NO_VALUE : decoder.read());
    if (in.position() == start) {
      tape.words()[masksOf(entry, field) + 1] |= 1L << field;
      if ((in.skipNull() || decoder.skipNullOrMisfit()) && anyRequired && required.get(field)) {
        work.violations.fault(Violation.Kind.MISSING, decoder, start);
      }
    }
  }

  void set(int entry, int field, long word) {
    long[] words = tape.words();
    int masks = masksOf(entry, field);
    long seen = words[masks];
    if ((seen & 1L << field) != 0) {
      // The last value wins. Spark agrees, unless a pushed-down filter has judged the first.
      in.noteSparkMayDiffer();
      words[masks + 1] &= ~(1L << field);
    }
    words[masks] = seen | 1L << field;
    words[entry + field] = word;
  }

  private void skipUnknown(Key key) {
    if (!work.violations.wantsUnknownKeys()) {
      work.skipper.discardValueOf(key, place.depth() + 1);
      return;
    }
    in.peekToken();
    int start = in.position();
    work.skipper.skipValueOf(key, place.depth() + 1);
    work.violations.unknownKey(place, keys.nameOf(key), start);
  }

  private void reportAbsent(int entry) {
    for (int field = required.nextSetBit(0); field >= 0; field = required.nextSetBit(field + 1)) {
      if ((tape.words()[masksOf(entry, field)] & 1L << field) == 0) {
        work.violations.fault(Violation.Kind.MISSING, fields[field], in.position());
      }
    }
  }

  @Override
  String expected() {
    return "an object";
  }
}
