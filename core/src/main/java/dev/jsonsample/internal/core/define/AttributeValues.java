package dev.jsonsample.internal.core.define;

import java.util.List;

/** The attributes of one annotation by name, with the default of each that was left out. */
public interface AttributeValues {
  String string(String name);

  int number(String name);

  boolean flag(String name);

  List<String> strings(String name);

  AttributeValues annotation(String name);

  List<? extends AttributeValues> annotations(String name);
}
