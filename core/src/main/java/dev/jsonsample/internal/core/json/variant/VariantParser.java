package dev.jsonsample.internal.core.json.variant;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.TextBuffer;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import java.util.BitSet;

/**
 * Reads any JSON value as a variant. It reuses its buffers, and so is for one thread.
 *
 * <p><b>Repeated keys.</b> The last value wins, and that shows only at the end of the object. So
 * such a variant is read twice: the first reading finds the replaced members, and the second skips
 * them. The keys inside them stay in the dictionary, as they do in Spark.
 */
public final class VariantParser {
  /** Spark takes no variant whose value or metadata has more bytes than this. */
  public static final int MAX_SIZE = 128 << 20;

  /** The same limit in Spark 4.0. */
  private static final int FORMER_MAX_SIZE = 16 << 20;

  private final JsonCursor in;
  private final VariantValue value = new VariantValue();
  private final VariantItems items = new VariantItems();
  private final VariantDictionary dictionary;
  private final VariantScalars scalars;
  private final ValueSkipper skipper;

  /** A bit for each member that a later one replaces, by its key's distance from {@link #start}. */
  private final BitSet replaced = new BitSet();

  private int start;

  public VariantParser(JsonCursor in) {
    this.in = in;
    this.dictionary = new VariantDictionary(in);
    this.scalars = new VariantScalars(in, value.scalars);
    this.skipper = new ValueSkipper(in);
  }

  /**
   * Passes the value at the cursor, which lies inside {@code depth} objects and arrays. If it is
   * over {@link #MAX_SIZE}, this returns false, and the cursor stays where it is.
   *
   * @throws dev.jsonsample.internal.core.json.parse.SyntaxError if it is malformed or cut off
   */
  public boolean parse(int depth) {
    start = in.position();
    dictionary.clear();
    replaced.clear();
    if (!readFromStart(depth) || dictionary.size() > MAX_SIZE) {
      in.moveTo(start);
      return false;
    }
    // Spark refuses a repeated key, unless a setting allows it.
    if (hadRepeatedKey() || Math.max(value.size(), dictionary.size()) > FORMER_MAX_SIZE) {
      in.noteSparkMayDiffer();
    }
    return !hadRepeatedKey() || readFromStart(depth);
  }

  /** Whether the variant that was parsed last leaves out a value, because its key came again. */
  public boolean hadRepeatedKey() {
    return !replaced.isEmpty();
  }

  /**
   * Copies the variant that was parsed last to the cursor's scratch buffer, and returns its span.
   * The layout is that of Spark's rows: the value's size in four bytes, the value, the metadata.
   */
  public long toSpan() {
    TextBuffer out = in.scratch();
    int from = out.size();
    VariantBytes.append(out, value.size(), Integer.BYTES);
    value.writeTo(out);
    dictionary.writeTo(out);
    return Spans.inScratch(from, out.size());
  }

  private boolean readFromStart(int depth) {
    in.moveTo(start);
    value.clear();
    items.clear();
    return read(depth);
  }

  /** Like the two below, this gives up and returns false as soon as the value is too large. */
  private boolean read(int depth) {
    byte first = in.peek();
    if (first != '{' && first != '[') {
      scalars.read();
    } else if (depth >= JsonCursor.MAX_DEPTH) {
      throw in.error(ValueSkipper.EXPECTED_DEPTH);
    } else if (!(first == '{' ? readObject(depth + 1) : readArray(depth + 1))) {
      return false;
    }
    return value.size() <= MAX_SIZE;
  }

  private boolean readArray(int depth) {
    int container = value.open();
    int dataStart = value.size();
    int first = items.size();
    for (boolean more = in.enter(']'); more; more = in.nextItem(']')) {
      items.pushElement(value.size() - dataStart);
      if (!read(depth)) {
        return false;
      }
    }
    int header = value.headers.size();
    items.popArray(first, value.size() - dataStart, value.headers);
    value.close(container, header);
    return true;
  }

  private boolean readObject(int depth) {
    int container = value.open();
    int dataStart = value.size();
    int first = items.size();
    for (boolean more = in.enter('}'); more; more = in.nextItem('}')) {
      int position = in.position() - start;
      VariantKey key = dictionary.intern(Strings.readKey(in));
      if (replaced.get(position)) {
        skipper.skip(depth);
        continue;
      }
      items.pushMember(value.size() - dataStart, key, position);
      if (!read(depth)) {
        return false;
      }
    }
    int header = value.headers.size();
    items.popObject(first, value.size() - dataStart, value.headers, replaced);
    value.close(container, header);
    return true;
  }
}
