package dev.jsonsample.internal.core.text;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * Reads the array inside a {@code String}, which holds Latin-1 text as one byte for each character
 * (JEP 254). Text can then be checked and copied a word at a time. The public ways are a copy or a
 * loop over the characters, and either makes {@code toJson} slower by a tenth or more.
 */
public final class CompactStrings {
  private static final long UNAVAILABLE = -1;
  private static final long VALUE_OFFSET = findValue();

  private CompactStrings() {}

  /** An array's last word is inside the object only if its first byte starts a word. */
  private static long findValue() {
    Object unsafe = ByteAccess.UNSAFE;
    if (unsafe == null || ByteAccess.BASE % Long.BYTES != 0) {
      return UNAVAILABLE;
    }
    try {
      Field value = String.class.getDeclaredField("value");
      return value.getType() == byte[].class
          ? (long)
              unsafe.getClass().getMethod("objectFieldOffset", Field.class).invoke(unsafe, value)
          : UNAVAILABLE;
    } catch (ReflectiveOperationException | RuntimeException unavailable) {
      return UNAVAILABLE;
    }
  }

  /**
   * The string's own array, which must not be changed, and which {@link Swar#getWithPadding} may
   * read. Null if the text is not Latin-1, or if this JVM does not show it.
   */
  public static byte @Nullable [] latin1Of(String text) {
    if (VALUE_OFFSET == UNAVAILABLE) {
      return null;
    }
    byte[] value = (byte[]) ByteAccess.FIELD_LOAD.getObject(text, VALUE_OFFSET);
    return value.length == text.length() ? value : null;
  }
}
