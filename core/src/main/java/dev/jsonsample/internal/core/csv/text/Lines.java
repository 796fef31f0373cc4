package dev.jsonsample.internal.core.csv.text;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A source of lines. */
public interface Lines {
  /** The next line, or null from the end on. */
  @Nullable Line next() throws IOException;
}
