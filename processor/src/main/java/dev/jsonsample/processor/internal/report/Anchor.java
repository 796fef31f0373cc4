package dev.jsonsample.processor.internal.report;

/**
 * The part of an annotation that a diagnostic points at.
 *
 * @param attribute the attribute's name, or empty for the annotation as a whole
 * @param index the position in that attribute, if it is an array
 */
public record Anchor(String attribute, int index) {
  public static final Anchor ANNOTATION = of("");

  public static Anchor of(String attribute) {
    return new Anchor(attribute, 0);
  }
}
