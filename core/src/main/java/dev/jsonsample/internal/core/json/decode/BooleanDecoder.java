package dev.jsonsample.internal.core.json.decode;

/** Decodes BOOLEAN from JSON's {@code true} or {@code false}. */
final class BooleanDecoder extends ValueDecoder {
  BooleanDecoder(Workspace work, PathTracker tracker) {
    super(work, tracker, "BOOLEAN");
  }

  @Override
  long read() {
    if (in.skipFalse()) {
      return 0;
    }
    return in.skipTrue() ? 1 : NO_VALUE;
  }

  @Override
  public Shortcut shortcut() {
    return Shortcut.BOOLEAN;
  }
}
