package dev.jsonsample.internal.core.json.decode;

/** Decodes a JSON array. An element that does not fit becomes null, so no element shifts. */
public final class ArrayDecoder extends ValueDecoder {
  private final PathTracker elementTracker;
  private final Elements elements;

  ArrayDecoder(Workspace work, PathTracker tracker, ValueDecoder element) {
    super(work, tracker, "an array");
    this.elementTracker = element.tracker;
    this.elements = new Elements(element);
  }

  public Elements elements() {
    return elements;
  }

  @Override
  long read() {
    if (in.peek() != '[') {
      return NO_VALUE;
    }
    elements.clear();
    for (boolean more = in.enter(']'); more; more = in.nextItem(']')) {
      elementTracker.current = elements.count();
      elements.read();
    }
    return elements.moveToTape();
  }
}
