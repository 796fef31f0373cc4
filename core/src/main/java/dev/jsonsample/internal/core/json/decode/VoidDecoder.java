package dev.jsonsample.internal.core.json.decode;

/** VOID: only null fits, so every other value is a misfit. */
final class VoidDecoder extends ValueDecoder {
  VoidDecoder(Workspace work, PathTracker tracker) {
    super(work, tracker, "null");
  }

  @Override
  long read() {
    return NO_VALUE;
  }
}
