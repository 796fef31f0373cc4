package dev.jsonsample.internal.core.define;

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
}
