package dev.jsonsample.internal.core.json.decode;

/** ARRAY. An element that does not fit is null, so the others keep their positions. */
final class ArrayDecoder extends ValueDecoder {
  private final PathTracker elementPlace;
  private final Elements elements;

  ArrayDecoder(Workspace work, PathTracker place, ValueDecoder element) {
    super(work, place);
    this.elementPlace = element.place;
    this.elements = new Elements(element);
  }

  @Override
  long read() {
    if (in.peek() != '[') {
      return NO_VALUE;
    }
    elements.clear();
    for (boolean more = in.enter(']'); more; more = in.nextItem(']')) {
      elementPlace.current = elements.count();
      elements.read();
    }
    return elements.moveToTape();
  }

  @Override
  String expected() {
    return "an array";
  }
}
