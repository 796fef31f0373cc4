package dev.jsonsample.internal.mapping;

import java.io.Serializable;
import java.util.List;

/** The POJO or record of one struct, with the names of its accessors. */
public final class GeneratedClass implements Serializable {
  private static final long serialVersionUID = 1;

  public final Class<?> type;
  public final boolean isRecord;
  private final String[] properties;

  /** The names are those of a POJO's properties or a record's components, in the fields' order. */
  public GeneratedClass(Class<?> type, boolean isRecord, List<String> properties) {
    this.type = type;
    this.isRecord = isRecord;
    this.properties = properties.toArray(String[]::new);
  }

  public int size() {
    return properties.length;
  }

  public String getter(int field) {
    return isRecord ? properties[field] : "get" + capitalized(field);
  }

  /** Only a POJO has it. */
  public String setter(int field) {
    return "set" + capitalized(field);
  }

  /** What the getter returns. */
  public Class<?> typeOf(int field) {
    try {
      return type.getMethod(getter(field)).getReturnType();
    } catch (NoSuchMethodException e) {
      throw new LinkageError(type + " and its schema class come from different builds", e);
    }
  }

  private String capitalized(int field) {
    return Character.toUpperCase(properties[field].charAt(0)) + properties[field].substring(1);
  }
}
