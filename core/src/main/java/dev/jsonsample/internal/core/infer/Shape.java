package dev.jsonsample.internal.core.infer;

import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.text.Location;
import java.io.Serializable;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the values at one path have looked like. It grows with the number of distinct paths and not
 * with the number of values, and holds none of them. {@link Inference} draws the conclusions.
 *
 * <p>A place is asked for only when a kind is seen for the first time, so observing allocates
 * nothing once a shape has settled.
 */
public final class Shape implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final long MAX_EXACT_IN_DOUBLE = 1L << 53;

  private final EnumMap<Kind, Location> firstSeen = new EnumMap<>(Kind.class);
  private final HashMap<String, Shape> fields = new HashMap<>();
  private @Nullable Shape element;
  private int decimalDigits;

  /** Notes a value that is not an integer. The caller goes on to observe what a container holds. */
  public void observe(Kind kind, Supplier<Location> place) {
    if (!firstSeen.containsKey(kind)) {
      firstSeen.put(kind, place.get());
    }
  }

  /** Notes an integer that a long holds. */
  public void observeInteger(long value, Supplier<Location> place) {
    boolean exact = -MAX_EXACT_IN_DOUBLE <= value && value <= MAX_EXACT_IN_DOUBLE;
    observe(exact ? Kind.INTEGER : Kind.LONG_INTEGER, place);
  }

  /** Notes an integer that no long holds, by its number of digits. */
  public void observeBigInteger(int digits, Supplier<Location> place) {
    if (digits > Decimal.MAX_PRECISION) {
      observe(Kind.HUGE_INTEGER, place);
    } else {
      observe(Kind.DECIMAL_INTEGER, place);
      decimalDigits = Math.max(decimalDigits, digits);
    }
  }

  /** The shape of the values under a key of the objects here, made on first use. */
  public Shape field(String key) {
    return fields.computeIfAbsent(key, unused -> new Shape());
  }

  /** The shape of the elements of the arrays here, or of the maps' values, made on first use. */
  public Shape element() {
    if (element == null) {
      element = new Shape();
    }
    return element;
  }

  /**
   * Adds all that the other shape has seen, and returns this one. Merging is commutative,
   * associative and idempotent, so the order of records, files and tasks cannot matter.
   */
  public Shape merge(Shape other) {
    other.firstSeen.forEach(
        (kind, place) -> firstSeen.merge(kind, place, BinaryOperator.minBy(Location::compareTo)));
    other.fields.forEach((key, shape) -> field(key).merge(shape));
    if (other.element != null) {
      element().merge(other.element);
    }
    decimalDigits = Math.max(decimalDigits, other.decimalDigits);
    return this;
  }

  public boolean has(Kind kind) {
    return firstSeen.containsKey(kind);
  }

  public Set<Kind> kinds() {
    return Collections.unmodifiableSet(firstSeen.keySet());
  }

  /** Where the first value of a kind stood. The shape must {@linkplain #has have} that kind. */
  public Location placeOf(Kind kind) {
    return Objects.requireNonNull(firstSeen.get(kind));
  }

  /** The keys seen so far, in no order. */
  public Map<String, Shape> fields() {
    return Collections.unmodifiableMap(fields);
  }

  public int fieldCount() {
    return fields.size();
  }

  /** Whether {@link #element} has been made. */
  public boolean hasElements() {
    return element != null;
  }

  /** The digits of the longest {@link Kind#DECIMAL_INTEGER}. */
  int decimalDigits() {
    return decimalDigits;
  }
}
