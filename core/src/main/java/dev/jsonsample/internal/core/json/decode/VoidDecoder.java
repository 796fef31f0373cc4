package dev.jsonsample.internal.core.json.decode;

/** Decodes the type VOID: only JSON's null fits, so every other value is a misfit. */
final class VoidDecoder extends ValueDecoder {
  VoidDecoder(Workspace work, PathTracker tracker) {
    super(work, tracker, "null");
  }

  @Override
  long read() {
    return NO_VALUE;
  }
}
