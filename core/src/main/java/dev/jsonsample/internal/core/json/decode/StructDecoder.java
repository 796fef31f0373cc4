package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Key;
import dev.jsonsample.internal.core.json.parse.KeyMatcher;
import dev.jsonsample.internal.core.json.parse.PlainMembers;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * STRUCT. Its entry on the tape is a staged word for each field, and then two masks for each 64
 * fields: those whose keys were <i>seen</i>, and those among them that are <i>empty</i> (null or a
 * misfit).
 *
 * <p>Writing walks masks bit by bit, so that each field is visited once, in a loop that need not
 * test its type. Strings are written in line, as a call through {@link ValueDecoder} would cost
 * more.
 */
final class StructDecoder extends ValueDecoder {
  private final Tape tape;
  private final RowWriter out;
  private final KeyMatcher keys;
  private final ValueDecoder[] fields;
  private final int entryWords;
  private final BitSet required;
  private final boolean anyRequired;

  /** How many of the leading fields reach the row. The others are read only for their findings. */
  private final int writtenCount;

  private final int nullWords;
  private final @Nullable FieldGroup firstGroup;

  StructDecoder(
      Workspace work,
      PathTracker place,
      KeyMatcher keys,
      List<ValueDecoder> fields,
      BitSet required,
      int writtenCount) {
    super(work, place);
    this.tape = work.tape;
    this.out = work.out;
    this.keys = keys;
    this.fields = fields.toArray(new ValueDecoder[0]);
    this.entryWords = fields.size() + 2 * Math.max(1, Tape.maskWords(fields.size()));
    this.required = required;
    this.anyRequired = !required.isEmpty();
    this.writtenCount = writtenCount;
    this.nullWords = Tape.maskWords(writtenCount);
    this.firstGroup = FieldGroup.from(0, fields.subList(0, writtenCount));
    keys.knownKeys().forEach(key -> fields.get(key.field()).offerPlainValues(key));
  }

  @Override
  long read() {
    if (in.peek() != '{') {
      return NO_VALUE;
    }
    int entry = stageAllNull();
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

  int stageAllNull() {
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

  /** The index of the field's seen mask. Its empty mask is the next word. */
  private int masksOf(int entry, int field) {
    return entry + fields.length + 2 * (field >>> 6);
  }

  private void readField(int entry, int field) {
    ValueDecoder decoder = fields[field];
    boolean isNull = in.peekToken() == 'n';
    int start = in.position();
    set(entry, field, isNull ? NO_VALUE : decoder.read());
    if (in.position() == start) {
      tape.words()[masksOf(entry, field) + 1] |= 1L << field;
      if ((in.skipNull() || decoder.skipUnread()) && anyRequired && required.get(field)) {
        work.findings.fault(Violation.Kind.MISSING, decoder, start);
      }
    }
  }

  void set(int entry, int field, long staged) {
    long[] words = tape.words();
    int masks = masksOf(entry, field);
    long seen = words[masks];
    if ((seen & 1L << field) != 0) {
      // The last value wins. Spark agrees, unless a pushed-down filter has judged the first.
      in.noteSparkMayDiffer();
      words[masks + 1] &= ~(1L << field);
    }
    words[masks] = seen | 1L << field;
    words[entry + field] = staged;
  }

  private void skipUnknown(Key key) {
    if (!work.findings.wantsUnknownKeys()) {
      work.skipper.discardValueOf(key, place.depth() + 1);
      return;
    }
    in.peekToken();
    int start = in.position();
    work.skipper.skipValueOf(key, place.depth() + 1);
    work.findings.unknownKey(place, keys.nameOf(key), start);
  }

  private void reportAbsent(int entry) {
    for (int field = required.nextSetBit(0); field >= 0; field = required.nextSetBit(field + 1)) {
      if ((tape.words()[masksOf(entry, field)] & 1L << field) == 0) {
        work.findings.fault(Violation.Kind.MISSING, fields[field], in.position());
      }
    }
  }

  /** As an {@code UnsafeRow}: the null bits, a slot for each field, then what the fields append. */
  @Override
  long write(long staged, int holder) {
    int start = out.appendWords(nullWords + writtenCount);
    for (FieldGroup group = firstGroup; group != null; group = group.next) {
      writeGroup(group, (int) staged, start);
    }
    return out.slotSince(start, holder);
  }

  private void writeGroup(FieldGroup group, int entry, int start) {
    RowWriter out = this.out;
    long[] words = tape.words();
    int first = group.firstField;
    int values = entry + first;
    int slots = start + (nullWords + first) * Long.BYTES;
    int masks = masksOf(entry, first);
    long present = words[masks] & ~words[masks + 1];
    long nulls = group.all & ~present;
    out.put(start + (first >>> 6) * Long.BYTES, nulls);
    for (long bits = nulls; bits != 0; bits &= bits - 1) {
      out.put(slots + Long.numberOfTrailingZeros(bits) * Long.BYTES, 0);
    }
    for (long bits = present & group.inSlot; bits != 0; bits &= bits - 1) {
      int i = Long.numberOfTrailingZeros(bits);
      out.put(slots + i * Long.BYTES, words[values + i]);
    }
    for (long bits = (present & group.appended) | group.wideDecimals; bits != 0; bits &= bits - 1) {
      int i = Long.numberOfTrailingZeros(bits);
      long slot;
      if ((group.strings & 1L << i) != 0) {
        slot = out.appendText(words[values + i], start);
      } else if ((group.wideDecimals & 1L << i) != 0) {
        slot = out.appendWideDecimal((present & 1L << i) != 0 ? words[values + i] : 0, start);
      } else {
        slot = fields[first + i].write(words[values + i], start);
      }
      out.put(slots + i * Long.BYTES, slot);
    }
  }

  @Override
  boolean appends() {
    return true;
  }

  @Override
  String expected() {
    return "an object";
  }
}
