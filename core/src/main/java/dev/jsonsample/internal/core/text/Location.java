package dev.jsonsample.internal.core.text;

import java.io.Serializable;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value's position in a file: by line and column, which count from one, or by byte. Locations
 * sort by the file's name, and then in the file's order.
 */
public final class Location implements Comparable<Location>, Serializable {
  private static final long serialVersionUID = 1L;
  private static final Comparator<Location> ORDER =
      Comparator.comparing(Location::file)
          .thenComparingLong(Location::base)
          .thenComparingLong(Location::offset)
          .thenComparingLong(Location::line)
          .thenComparingLong(Location::column);

  private final String file;
  private final long line;
  private final long column;
  private final long base;
  private final long offset;

  public Location(String file, long line, long column) {
    this(file, line, column, 0, 0);
  }

  private Location(String file, long line, long column, long base, long offset) {
    this.file = file;
    this.line = line;
    this.column = column;
    this.base = base;
    this.offset = offset;
  }

  /** A location whose line is unknown, as it is to a task that starts in the middle of a file. */
  public static Location ofByte(String file, long base, long offset) {
    return new Location(file, 0, 0, base, offset);
  }

  public String file() {
    return file;
  }

  /** The line, or zero for a location by byte. */
  public long line() {
    return line;
  }

  public long column() {
    return column;
  }

  /**
   * The byte of the stored file from which the offset counts. It is zero, except in a later split
   * of text that has to be decoded, since no task knows how much text came before that.
   */
  public long base() {
    return base;
  }

  public long offset() {
    return offset;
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
    return Objects.hash(file, line, column, base, offset);
  }

  @Override
  public String toString() {
    return line == 0 ? file + " (byte " + offset + ")" : file + ":" + line + ":" + column;
  }
}
