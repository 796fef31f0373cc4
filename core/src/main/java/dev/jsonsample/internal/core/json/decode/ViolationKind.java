package dev.jsonsample.internal.core.json.decode;

/** The ways in which a well-formed JSON record can depart from the schema. */
public enum ViolationKind {
  /** The schema lacks the key. */
  UNKNOWN_KEY,
  /** The value is not of the field's type. */
  MISFIT,
  /** A required field is absent or null. */
  MISSING,
  /**
   * The object lacks the field, and has its key in another letter case. Where unknown keys are
   * reported, that key is reported as one too.
   */
  KEY_CASE,
  /** The key comes again in its object, and the later value wins. Only rescuing asks for these. */
  REPLACED
}
