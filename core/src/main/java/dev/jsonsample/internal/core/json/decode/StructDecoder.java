package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Key;
import dev.jsonsample.internal.core.json.parse.KeyMatcher;
import dev.jsonsample.internal.core.json.parse.PlainMembers;
import dev.jsonsample.internal.core.json.parse.Spans;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Decodes a JSON object as a STRUCT. Keys may be in any order; the last duplicate wins. */
public final class StructDecoder extends ValueDecoder {
  private final Tape tape;
  private final KeyMatcher keys;
  private final CaseVariants caseVariants;
  private final ValueDecoder[] fields;
  private final BitSet required;
  private final boolean anyRequired;

  /** The current object's keys that are case variants, each with the span of its value. */
  private final Map<String, Long> variantsMet = new LinkedHashMap<>();

  private boolean hasRepeatedKey;

  /** Whether the current object has either of those, so that a usual one costs a single test. */
  private boolean isIrregular;

  StructDecoder(
      Workspace work,
      PathTracker tracker,
      KeyMatcher keys,
      CaseVariants caseVariants,
      List<ValueDecoder> fields,
      BitSet required) {
    super(work, tracker, "an object");
    this.tape = work.tape;
    this.keys = keys;
    this.caseVariants = caseVariants;
    this.fields = fields.toArray(new ValueDecoder[0]);
    this.required = required;
    this.anyRequired = !required.isEmpty();
    keys.knownKeys().forEach(this::offerPlainValues);
  }

  private void offerPlainValues(Key key) {
    Shortcut shortcut = fields[key.field()].shortcut();
    if (shortcut == Shortcut.STRING) {
      key.takePlainStrings();
    } else if (shortcut == Shortcut.LONG) {
      key.takePlainIntegers();
    }
  }

  public int fieldCount() {
    return fields.length;
  }

  public ValueDecoder field(int field) {
    return fields[field];
  }

  public boolean anyRequired() {
    return anyRequired;
  }

  /** Whether a JSON null makes the field null, with no violation. */
  public boolean takesNull(int field) {
    return !required.get(field) && !(fields[field] instanceof VariantDecoder);
  }

  /** The key whose name has this span. */
  public Key keyOf(long name) {
    return keys.find(name);
  }

  /** Whether the key's values are only checked for syntax. */
  public boolean discards(Key key) {
    return key.field() == Key.UNKNOWN
        && !work.violations.wantsUnknownKeys()
        && !key.isCaseVariant();
  }

  @Override
  long read() {
    if (in.peek() != '{') {
      return NO_VALUE;
    }
    int entry = addEmptyEntry();
    readRest(entry, in.position());
    return entry;
  }

  /**
   * Reads the rest of the object that opens at {@code start}. The cursor is there, or just after a
   * member's value. No key so far may have been repeated or left unreported.
   */
  public void readRest(int entry, int start) {
    isIrregular = false;
    Key key = keys.resume(start);
    while ((key = keys.next(readPlainMembers(key, entry))) != null) {
      readMember(entry, key);
    }
    if (isIrregular) {
      reportIrregularKeys(entry, start);
    }
    if (anyRequired) {
      reportAbsent(entry);
    }
  }

  private Key readPlainMembers(Key previous, int entry) {
    return PlainMembers.read(in, previous, tape.words(), entry, masksOf(entry, 0));
  }

  /** Adds a struct whose fields are all absent to the tape, and returns its entry. */
  int addEmptyEntry() {
    return tape.addStruct(fields.length);
  }

  private int masksOf(int entry, int field) {
    return Tape.masksOf(entry, fields.length, field);
  }

  public boolean isAbsent(int entry, int field) {
    return (tape.words()[masksOf(entry, field)] & 1L << field) == 0;
  }

  /** Reads or skips the value of a key. */
  void readMember(int entry, Key key) {
    if (key.field() != Key.UNKNOWN) {
      readField(entry, key.field());
    } else if (discards(key)) {
      work.skipper.discardValueOf(key, tracker.depth() + 1);
    } else {
      reportUnknown(key);
    }
  }

  /** Reads the value at the cursor, after any white space, into a field. */
  public void readField(int entry, int field) {
    ValueDecoder decoder = fields[field];
    boolean isNull = in.peekToken() == 'n' && !(decoder instanceof VariantDecoder);
    int start = in.position();
    set(entry, field, isNull ? NO_VALUE : decoder.read());
    if (in.position() == start) {
      tape.words()[masksOf(entry, field) + 1] |= 1L << field;
      if ((in.skipNull() || decoder.skipNullOrMisfit()) && anyRequired && required.get(field)) {
        work.violations.fault(ViolationKind.MISSING, decoder, start);
      }
    }
  }

  void set(int entry, int field, long word) {
    long[] words = tape.words();
    int masks = masksOf(entry, field);
    long seen = words[masks];
    if ((seen & 1L << field) != 0) {
      // Spark also takes the last value, unless a pushed-down filter has judged the first.
      in.noteSparkMayDiffer();
      words[masks + 1] &= ~(1L << field);
      markIrregular();
      hasRepeatedKey = true;
    }
    words[masks] = seen | 1L << field;
    words[entry + field] = word;
  }

  private void reportUnknown(Key key) {
    in.peekToken();
    int start = in.position();
    work.skipper.skipValueOf(key, tracker.depth() + 1);
    String name = keys.nameOf(key);
    work.violations.unknownKey(tracker, name, start);
    if (key.isCaseVariant()) {
      markIrregular();
      variantsMet.put(name, Spans.inInput(start, in.position()));
    }
  }

  /** What an earlier object left is cleared here and not at its end, which it may never reach. */
  private void markIrregular() {
    if (!isIrregular) {
      isIrregular = true;
      hasRepeatedKey = false;
      variantsMet.clear();
    }
  }

  private void reportIrregularKeys(int entry, int objectStart) {
    if (hasRepeatedKey) {
      work.violations.repeatedKeys(tracker, objectStart);
    }
    variantsMet.forEach(
        (key, value) -> {
          for (int field : caseVariants.fieldsOf(key)) {
            if (isAbsent(entry, field)) {
              work.violations.keyCase(fields[field], key, value);
            }
          }
        });
  }

  /** Whether the object had the key of each required field. */
  public boolean hasRequired(int entry) {
    int field = required.nextSetBit(0);
    while (field >= 0 && !isAbsent(entry, field)) {
      field = required.nextSetBit(field + 1);
    }
    return field < 0;
  }

  /** Reports the required fields that the object lacks. */
  void reportAbsent(int entry) {
    for (int field = required.nextSetBit(0); field >= 0; field = required.nextSetBit(field + 1)) {
      if (isAbsent(entry, field)) {
        work.violations.fault(ViolationKind.MISSING, fields[field], in.position());
      }
    }
  }
}
