package dev.jsonsample.internal.core.json.variant;

import dev.jsonsample.internal.core.json.parse.TextBuffer;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A stack of the items of the arrays and objects that are open. When one ends, its items come off
 * the stack and give its header: a type byte, the count, an object's key ids, and the offsets.
 */
final class VariantItems {
  // The low two bits of the type byte.
  private static final int OBJECT = 2;
  private static final int ARRAY = 3;

  /** A larger count takes four bytes instead of one. */
  private static final int MAX_SMALL_COUNT = 0xFF;

  /** For each item, where it starts after the header of its container. */
  private int[] offsets = new int[64];

  // Set for the members of objects only: the key, and where it stands in the input.
  private VariantKey[] keys = new VariantKey[offsets.length];
  private int[] positions = new int[offsets.length];

  private int size;

  void clear() {
    size = 0;
  }

  /** The index that the next item gets. */
  int size() {
    return size;
  }

  void pushElement(int offset) {
    if (size == offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * size);
    }
    offsets[size++] = offset;
  }

  void pushMember(int offset, VariantKey key, int position) {
    if (size >= keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      positions = Arrays.copyOf(positions, 2 * size);
    }
    keys[size] = key;
    positions[size] = position;
    pushElement(offset);
  }

  /** Pops the elements from {@code first} on, which take {@code dataSize} bytes. */
  void popArray(int first, int dataSize, TextBuffer header) {
    int width = VariantBytes.widthOf(dataSize);
    appendTypeAndCount((width - 1) << 2 | ARRAY, 1 << 4, size - first, header);
    for (int i = first; i < size; i++) {
      VariantBytes.append(header, offsets[i], width);
    }
    VariantBytes.append(header, dataSize, width);
    size = first;
  }

  /**
   * Pops an object's members. The header lists them by key, while their values stay in the order of
   * the input. If a key repeats, the header is of no use, and each member that a later one replaces
   * has its position set in {@code replaced}.
   */
  void popObject(int first, int dataSize, TextBuffer header, BitSet replaced) {
    int maxId = 0;
    for (int i = first; i < size; i++) {
      keys[i].member = i;
      maxId = Math.max(maxId, keys[i].id);
    }
    for (int i = first; i < size; i++) {
      if (keys[i].member != i) {
        replaced.set(positions[i]);
      }
    }
    int idWidth = VariantBytes.widthOf(maxId);
    int width = VariantBytes.widthOf(dataSize);
    appendTypeAndCount(
        (idWidth - 1) << 4 | (width - 1) << 2 | OBJECT, 1 << 6, size - first, header);
    if (size > first) { // An empty object's index may lie past the end of the keys.
      Arrays.sort(keys, first, size);
    }
    for (int i = first; i < size; i++) {
      VariantBytes.append(header, keys[i].id, idWidth);
    }
    for (int i = first; i < size; i++) {
      VariantBytes.append(header, offsets[keys[i].member], width);
    }
    VariantBytes.append(header, dataSize, width);
    size = first;
  }

  private static void appendTypeAndCount(int type, int largeFlag, int count, TextBuffer header) {
    boolean isLarge = count > MAX_SMALL_COUNT;
    VariantBytes.append(header, isLarge ? type | largeFlag : type, 1);
    VariantBytes.append(header, count, isLarge ? Integer.BYTES : 1);
  }
}
