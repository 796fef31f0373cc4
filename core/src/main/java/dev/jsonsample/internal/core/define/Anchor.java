package dev.jsonsample.internal.core.define;

/** The part of a user's annotation that a compiler error or warning points at. */
public final class Anchor {
  public static final Anchor ANNOTATION = of("");

  /** The attribute's name, or empty for the annotation as a whole. */
  public final String attribute;

  /** The position in that attribute, if it is an array. */
  public final int index;

  public Anchor(String attribute, int index) {
    this.attribute = attribute;
    this.index = index;
  }

  public static Anchor of(String attribute) {
    return new Anchor(attribute, 0);
  }
}
