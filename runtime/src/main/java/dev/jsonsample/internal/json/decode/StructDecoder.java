package dev.jsonsample.internal.json.decode;

import dev.jsonsample.internal.json.parse.Key;
import dev.jsonsample.internal.json.parse.KeyMatcher;
import dev.jsonsample.internal.json.parse.Spans;
import java.util.BitSet;
import java.util.List;

/**
 * STRUCT. Its entry on the tape is a mask of the fields whose keys were <i>seen</i>, a mask of
 * those among them that are <i>empty</i> (null or a misfit), and a staged word for each field.
 */
final class StructDecoder extends ValueDecoder {
  private final Tape tape;
  private final RowWriter out;
  private final KeyMatcher keys;
  private final ValueDecoder[] fields;
  private final int maskWords;
  private final BitSet required;
  private final boolean anyRequired;

  /** The leading fields that reach the row. The others are read only for their findings. */
  private final int writtenCount;

  /** A mask of the fields that take room in the row even when they are null. */
  private final long[] wideDecimals;

  StructDecoder(
      Workspace work,
      Place place,
      KeyMatcher keys,
      List<ValueDecoder> fields,
      BitSet required,
      int writtenCount) {
    super(work, place);
    this.tape = work.tape;
    this.out = work.out;
    this.keys = keys;
    this.fields = fields.toArray(new ValueDecoder[0]);
    this.maskWords = Tape.maskWords(fields.size());
    this.required = required;
    this.anyRequired = !required.isEmpty();
    this.writtenCount = writtenCount;
    this.wideDecimals = new long[maskWords];
    for (int field = 0; field < writtenCount; field++) {
      ValueDecoder decoder = fields.get(field);
      if (decoder instanceof DecimalDecoder && ((DecimalDecoder) decoder).isWide()) {
        wideDecimals[field >>> 6] |= 1L << field;
      }
    }
  }

  @Override
  long read() {
    if (in.peek() != '{') {
      return NO_VALUE;
    }
    int entry = stageAllNull();
    for (Key key = keys.first(); key != null; key = keys.next(key)) {
      int field = key.field();
      if (field == Key.UNKNOWN) {
        skipUnknown(key);
      } else {
        readField(entry, field);
      }
    }
    if (anyRequired) {
      reportAbsent(entry);
    }
    return entry;
  }

  int stageAllNull() {
    int entry = tape.extend(2 * maskWords + fields.length);
    long[] words = tape.words();
    for (int i = 0; i < 2 * maskWords; i++) {
      words[entry + i] = 0;
    }
    return entry;
  }

  private void readField(int entry, int field) {
    int start = in.position();
    set(entry, field, fields[field].read());
    if (in.position() == start) {
      tape.words()[entry + maskWords + (field >>> 6)] |= 1L << field;
      if (fields[field].skipUnread() && anyRequired && required.get(field)) {
        work.findings.fault(Finding.Kind.MISSING, fields[field], start);
      }
    }
  }

  void set(int entry, int field, long staged) {
    long[] words = tape.words();
    long seen = words[entry + (field >>> 6)];
    if ((seen & 1L << field) != 0) {
      // The last value wins. Spark agrees, unless a pushed-down filter has judged the first.
      in.noteSparkMayDiffer();
      words[entry + maskWords + (field >>> 6)] &= ~(1L << field);
    }
    words[entry + (field >>> 6)] = seen | 1L << field;
    words[entry + 2 * maskWords + field] = staged;
  }

  private void skipUnknown(Key key) {
    int start = in.position();
    work.skipper.skipValueOf(key, place.depth() + 1);
    if (work.findings.wantsUnknownKeys()) {
      work.findings.unknownKey(place, keys.nameOf(key), start);
    }
  }

  private void reportAbsent(int entry) {
    for (int field = required.nextSetBit(0); field >= 0; field = required.nextSetBit(field + 1)) {
      if ((tape.words()[entry + (field >>> 6)] & 1L << field) == 0) {
        work.findings.fault(Finding.Kind.MISSING, fields[field], in.position());
      }
    }
  }

  /** As an {@code UnsafeRow}: the null bits, a slot for each field, then what the fields append. */
  @Override
  long write(long staged, int holder) {
    int entry = (int) staged;
    long[] words = tape.words();
    int nullWords = Tape.maskWords(writtenCount);
    int start = out.appendWords(nullWords + writtenCount);
    int slots = start + nullWords * Long.BYTES;
    int values = entry + 2 * maskWords;
    long present = 0;
    for (int field = 0; field < writtenCount; field++) {
      int word = field >>> 6;
      if (field % Long.SIZE == 0) {
        present = words[entry + word] & ~words[entry + maskWords + word];
        long written = -1L >>> Math.max(0, field + Long.SIZE - writtenCount);
        out.put(start + word * Long.BYTES, ~present & written);
      }
      boolean isPresent = (present & 1L << field) != 0;
      long slot = 0;
      if ((wideDecimals[word] & 1L << field) != 0) {
        long bytes = isPresent ? words[values + field] : Spans.inInput(0, 0);
        slot = ((DecimalDecoder) fields[field]).writeWideField(bytes, start);
      } else if (isPresent) {
        slot = fields[field].write(words[values + field], start);
      }
      out.put(slots + field * Long.BYTES, slot);
    }
    return out.slotSince(start, holder);
  }

  @Override
  String expected() {
    return "an object";
  }
}
