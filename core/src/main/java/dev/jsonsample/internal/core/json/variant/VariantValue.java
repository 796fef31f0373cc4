package dev.jsonsample.internal.core.json.variant;

import dev.jsonsample.internal.core.json.parse.TextBuffer;
import java.util.Arrays;

/**
 * The value of a variant, while it is built.
 *
 * <p>An array or an object starts with a header that holds its items' offsets, and whose size is
 * known only after the last item. Moving the items to make room would copy a deep value once for
 * each level. So scalars and headers gather in two buffers, which {@link #writeTo} interleaves.
 */
final class VariantValue {
  /** In the order of the input. */
  final TextBuffer scalars = new TextBuffer();

  /** In the order in which their containers end. */
  final TextBuffer headers = new TextBuffer();

  // What is noted of each container: its place among the scalars, and the range of its header.
  private static final int PLACE = 0;
  private static final int HEADER_START = 1;
  private static final int HEADER_END = 2;
  private static final int NOTES = 3;

  /** The notes, in the order in which the containers start. */
  private int[] containers = new int[16 * NOTES];

  private int end;

  void clear() {
    scalars.truncate(0);
    headers.truncate(0);
    end = 0;
  }

  /** The bytes so far. What it grows by while an item is read is that item's size. */
  int size() {
    return scalars.size() + headers.size();
  }

  /** Keeps a place for the header of a container that starts here, and returns its handle. */
  int open() {
    if (end == containers.length) {
      containers = Arrays.copyOf(containers, 2 * end);
    }
    int container = end;
    containers[container + PLACE] = scalars.size();
    end += NOTES;
    return container;
  }

  /** Gives a container the header that {@link #headers} has from {@code headerStart} on. */
  void close(int container, int headerStart) {
    containers[container + HEADER_START] = headerStart;
    containers[container + HEADER_END] = headers.size();
  }

  void writeTo(TextBuffer out) {
    int copied = 0;
    for (int at = 0; at < end; at += NOTES) {
      VariantBytes.append(out, scalars.bytes(), copied, containers[at + PLACE]);
      copied = containers[at + PLACE];
      VariantBytes.append(
          out, headers.bytes(), containers[at + HEADER_START], containers[at + HEADER_END]);
    }
    VariantBytes.append(out, scalars.bytes(), copied, scalars.size());
  }
}
