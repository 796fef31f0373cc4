package dev.jsonsample.internal.core.define;

import java.util.Set;

/** One {@code @Hint} as it was written. An attribute that was left out is empty, or zero. */
public final class HintRequest {
  public final Anchor anchor;
  public final String path;
  public final String type;
  public final String format;
  public final int firstYear;
  public final String name;
  public final String typeName;
  public final String comment;
  public final boolean required;
  public final boolean add;

  HintRequest(Anchor anchor, AttributeValues hint) {
    this.anchor = anchor;
    this.path = hint.string("path");
    this.type = hint.string("type");
    this.format = hint.string("format");
    this.firstYear = hint.number("firstYear");
    this.name = hint.string("name");
    this.typeName = hint.string("typeName");
    this.comment = hint.string("comment");
    this.required = hint.flag("required");
    this.add = hint.flag("add");
  }

  private HintRequest(HintRequest hint, Set<String> dropped) {
    this.anchor = hint.anchor;
    this.path = hint.path;
    this.type = dropped.contains("type") ? "" : hint.type;
    this.format = dropped.contains("format") ? "" : hint.format;
    this.firstYear = dropped.contains("firstYear") ? 0 : hint.firstYear;
    this.name = dropped.contains("name") ? "" : hint.name;
    this.typeName = dropped.contains("typeName") ? "" : hint.typeName;
    this.comment = dropped.contains("comment") ? "" : hint.comment;
    this.required = hint.required;
    this.add = hint.add;
  }

  /** This hint as if the attributes with these names had been left out. */
  HintRequest without(Set<String> attributes) {
    return new HintRequest(this, attributes);
  }

  boolean hasOnlyPath() {
    return (type + format + name + typeName + comment).isEmpty()
        && firstYear == 0
        && !required
        && !add;
  }
}
