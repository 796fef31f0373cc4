package dev.jsonsample.internal.core.define;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An annotation's attributes, set with no compiler. One that is not set has its default. */
public final class PlainAttributes implements AttributeValues {
  private final Map<String, String> values =
      new HashMap<>(Map.of("encoding", "UTF-8", "quote", "\"", "escape", "\"", "header", "true"));
  private final Map<String, List<String>> lists = new HashMap<>();
  private final Map<String, PlainAttributes> nested = new HashMap<>();
  private final List<PlainAttributes> hints = new ArrayList<>();

  public PlainAttributes set(String name, Object value) {
    values.put(name, value.toString());
    return this;
  }

  /** Appends to an attribute that is an array of strings. */
  public PlainAttributes add(String name, String element) {
    lists.computeIfAbsent(name, unused -> new ArrayList<>()).add(element);
    return this;
  }

  /** Appends a hint, and returns that hint's attributes. */
  public PlainAttributes addHint() {
    PlainAttributes hint = new PlainAttributes();
    hints.add(hint);
    return hint;
  }

  @Override
  public String string(String name) {
    return values.getOrDefault(name, "");
  }

  @Override
  public int number(String name) {
    return Integer.parseInt(values.getOrDefault(name, "0"));
  }

  @Override
  public boolean flag(String name) {
    return Boolean.parseBoolean(values.get(name));
  }

  @Override
  public List<String> strings(String name) {
    return List.copyOf(lists.getOrDefault(name, List.of()));
  }

  @Override
  public PlainAttributes annotation(String name) {
    return nested.computeIfAbsent(name, unused -> new PlainAttributes());
  }

  @Override
  public List<PlainAttributes> annotations(String name) {
    return hints;
  }
}
