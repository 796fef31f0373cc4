package dev.jsonsample.processor.internal.json;

/** How a value in a sample fits the type that a hint gives it. */
enum Fit {
  FITS,
  /** A number in a string, which the reader takes once the field is marked as quoted. */
  QUOTED,
  /** The empty string in a numeric field, which then reads as null. */
  QUOTED_NULL,
  MISFIT;

  static Fit of(boolean fits) {
    return fits ? FITS : MISFIT;
  }
}
