package dev.jsonsample.internal.core.csv.cell;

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
  },

  /** Base64, as in JSON. */
  BINARY {
    @Override
    public @Nullable Object read(String cell) {
      return Base64Text.decode(cell);
    }
  }
}
