package dev.jsonsample.internal.core.json.codegen;

import java.util.Locale;

/** Java source that is being written, line by line. The braces decide the indentation. */
public final class SourceLines {
  private final StringBuilder text = new StringBuilder();
  private int depth;

  /** Adds the lines of a {@link String#format} pattern. */
  @SuppressWarnings("AnnotateFormatMethod") // Core has no dependency to take the annotation from.
  public SourceLines add(String pattern, Object... arguments) {
    for (String line : String.format(Locale.ROOT, pattern, arguments).split("\n", -1)) {
      depth -= line.startsWith("}") ? 1 : 0;
      text.append(line.isEmpty() ? "" : "  ".repeat(depth)).append(line).append('\n');
      depth += line.endsWith("{") ? 1 : 0;
    }
    return this;
  }

  /** Adds lines that were written apart. */
  public SourceLines addAll(SourceLines other) {
    other.text.toString().lines().forEach(line -> add("%s", line.strip()));
    return this;
  }

  /** A word as a literal. */
  public static String hex(long word) {
    return "0x" + Long.toHexString(word).toUpperCase(Locale.ROOT) + "L";
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
