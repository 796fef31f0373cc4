package dev.jsonsample.internal.core.csv.cell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.text.Swar;
import dev.jsonsample.internal.core.value.Base64Text;
import org.jspecify.annotations.Nullable;

/** Parses CSV cells as STRING, BOOLEAN or BINARY, which need no date format or number style. */
public enum PlainReader implements CellReader {
  STRING {
    @Override
    public Object read(String cell) {
      return cell;
    }
  },

  BOOLEAN {
    @Override
    public @Nullable Object read(String cell) {
      boolean value = cell.equalsIgnoreCase("true");
      return (value || cell.equalsIgnoreCase("false")) ? value : null;
    }

    @Override
    public long readWord(byte[] bytes, int start, int end) {
      // One bit makes a letter lower case, and makes a letter of no other byte.
      long lower = (Swar.get(bytes, start) | (0x20 * Swar.EACH_BYTE)) & Swar.upToBytes(end - start);
      return lower == TRUE ? 1 : lower == FALSE ? 0 : NO_WORD;
    }
  },

  /** Base64, as in JSON. */
  BINARY {
    @Override
    public @Nullable Object read(String cell) {
      return Base64Text.decode(cell);
    }
  };

  private static final long TRUE = Swar.get("true\0\0\0\0".getBytes(UTF_8), 0);
  private static final long FALSE = Swar.get("false\0\0\0".getBytes(UTF_8), 0);
}
