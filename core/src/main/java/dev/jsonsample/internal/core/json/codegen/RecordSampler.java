package dev.jsonsample.internal.core.json.codegen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jsonsample.internal.core.json.decode.MapDecoder;
import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.StructDecoder;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Key;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;

/**
 * Walks some records before they are decoded, and notes in a tree of {@link SampledPath}s how they
 * are written. Its limits bound its own work, and the size of the code that is generated from the
 * tree.
 */
final class RecordSampler {
  /**
   * Code for more keys and containers than this would overflow the processor's caches. Each
   * container also takes some of the 64 KB that the generated constructor may have.
   */
  private static final int MAX_KEYS_AND_CONTAINERS = 2048;

  /** Eight bytes of a key take two of the 65,535 entries in a class's constant pool. */
  private static final int MAX_KEY_BYTES = 128 << 10;

  private static final int MAX_RECORDS = 1024;
  private static final int MAX_BYTES = 8 << 20;

  /** The sample ends early once so many records in a row have shown no new key. */
  private static final int QUIET_RECORDS = 96;

  private static final int MAX_SPELLING_LENGTH = 128;
  private static final int MAX_NESTING = 32;

  /** The later items of an array or a map seldom show anything new. */
  private static final int MAX_ITEMS = 16;

  private final JsonCursor in;
  private final ValueSkipper skipper;
  final SampledPath root;
  private int keysAndContainers;
  private int keyBytes;
  private int records;
  private int lastRecordWithNewKey;
  private long bytes;

  RecordSampler(RecordDecoder decoder) {
    this.in = decoder.cursor();
    this.skipper = new ValueSkipper(in);
    this.root = new SampledPath(decoder.root(), Key.UNKNOWN, 0);
  }

  /** Notes the record at the cursor, and leaves the cursor there. */
  void sample() {
    int start = in.position();
    records++;
    in.startRecord();
    try {
      value(root);
    } catch (SyntaxError malformed) {
      // The decoder will report it. What was noted before it is valid.
    }
    bytes += in.position() - start;
    in.moveTo(start);
  }

  int records() {
    return records;
  }

  long bytes() {
    return bytes;
  }

  boolean isComplete() {
    return records - lastRecordWithNewKey >= QUIET_RECORDS
        || records >= MAX_RECORDS
        || bytes >= MAX_BYTES
        || isFull();
  }

  /** Whether code that is generated from the sample is likely to beat the general decoder. */
  boolean promisesGain() {
    return root.containers > 0 && root.keys.isSteady() && !isFull();
  }

  private boolean isFull() {
    return keysAndContainers >= MAX_KEYS_AND_CONTAINERS || keyBytes >= MAX_KEY_BYTES;
  }

  private void value(SampledPath path) {
    ValueForm form = ValueForm.at(in.bytes(), in.position());
    path.forms.add(form);
    if (path.depth == MAX_NESTING || !path.opens(form)) {
      int start = in.position();
      skipper.skip(path.depth);
      if (form == ValueForm.STRING) {
        path.strings++;
        path.stringBytes += in.position() - start;
      }
      return;
    }
    if (path.containers++ == 0) {
      keysAndContainers++;
    }
    if (form == ValueForm.ARRAY) {
      items(path.element(), ']');
    } else if (path.decoder instanceof MapDecoder) {
      items(path.element(), '}');
    } else {
      members(path);
    }
  }

  private void items(SampledPath element, char close) {
    int count = 0;
    for (boolean more = in.enter(close); more; more = in.nextItem(close)) {
      if (close == '}') {
        Strings.readKey(in);
      }
      if (count++ < MAX_ITEMS) {
        value(element);
      } else {
        skipper.skip(element.depth);
      }
    }
  }

  private void members(SampledPath object) {
    object.keys.startObject();
    int spellingStart = in.position();
    for (boolean more = in.enter('}'); more; more = in.nextItem('}')) {
      in.startRecord();
      long name = Strings.readKey(in);
      member(object, name, spellingStart);
      spellingStart = in.position();
    }
  }

  private void member(SampledPath object, long name, int spellingStart) {
    int length = in.position() - spellingStart;
    // Generated code does not parse keys, so it could not note one that Spark reads differently.
    boolean isUsable = !isFull() && length <= MAX_SPELLING_LENGTH && !in.sparkMayDiffer();
    int field = Key.UNKNOWN;
    if (object.decoder instanceof StructDecoder) {
      StructDecoder struct = (StructDecoder) object.decoder;
      Key key = struct.keyOf(name);
      field = key.field();
      isUsable &= field != Key.UNKNOWN || struct.discards(key);
    }
    if (!isUsable) {
      skipper.skip(object.depth + 1);
      return;
    }
    SampledPath path = object.member(Spans.toString(in, name), field);
    String spelling = new String(in.bytes(), spellingStart, length, ISO_8859_1);
    if (object.keys.add(spelling, path)) {
      keysAndContainers++;
      keyBytes += length;
      lastRecordWithNewKey = records;
    }
    value(path);
  }
}
