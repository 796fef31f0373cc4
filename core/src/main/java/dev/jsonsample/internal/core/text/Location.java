package dev.jsonsample.internal.core.text;

import java.io.Serializable;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a value stands in a file. Lines and columns count from one. */
public final class Location implements Comparable<Location>, Serializable {
  private static final long serialVersionUID = 1L;

  private static final Comparator<Location> ORDER =
      Comparator.<Location, String>comparing(place -> place.file)
          .thenComparingLong(place -> place.line)
          .thenComparingLong(place -> place.column);

  private final String file;
  private final long line;
  private final long column;

  public Location(String file, long line, long column) {
    this.file = file;
    this.line = line;
    this.column = column;
  }

  @Override
  public int compareTo(Location other) {
    return ORDER.compare(this, other);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Location && compareTo((Location) other) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(file, line, column);
  }

  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}
