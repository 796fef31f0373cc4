package dev.jsonsample.internal.core.infer;

import dev.jsonsample.internal.core.text.Location;
import java.io.Serializable;
import java.util.Comparator;

/** One value that a profile keeps as an example: its text, cut if long, and its place in a file. */
public final class ValueExample implements Serializable {
  /** The order of the data. */
  public static final Comparator<ValueExample> ORDER = Comparator.comparing(ValueExample::location);

  private static final long serialVersionUID = 1;

  private final Location location;
  private final String text;

  public ValueExample(Location location, String text) {
    this.location = location;
    this.text = text;
  }

  public Location location() {
    return location;
  }

  public String text() {
    return text;
  }
}
