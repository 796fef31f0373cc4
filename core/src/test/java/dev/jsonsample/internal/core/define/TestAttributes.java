package dev.jsonsample.internal.core.define;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The attributes of an annotation in a test. One that is not set has its default. */
public final class TestAttributes implements AttributeValues {
  private final Map<String, String> values =
      new HashMap<>(Map.of("encoding", "UTF-8", "quote", "\"", "escape", "\"", "header", "true"));
  private final Map<String, List<String>> lists = new HashMap<>();
  private final Map<String, TestAttributes> nested = new HashMap<>();
  private final List<TestAttributes> hints = new ArrayList<>();

  public TestAttributes set(String name, Object value) {
    values.put(name, value.toString());
    return this;
  }

  /** Appends to an attribute that is an array of strings. */
  public TestAttributes add(String name, String element) {
    lists.computeIfAbsent(name, unused -> new ArrayList<>()).add(element);
    return this;
  }

  /** Appends a hint, and returns that hint's attributes. */
  public TestAttributes addHint() {
    TestAttributes hint = new TestAttributes();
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
  public TestAttributes annotation(String name) {
    return nested.computeIfAbsent(name, unused -> new TestAttributes());
  }

  @Override
  public List<TestAttributes> annotations(String name) {
    return hints;
  }
}
