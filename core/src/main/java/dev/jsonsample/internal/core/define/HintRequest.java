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

  public HintRequest(
      Anchor anchor,
      String path,
      String type,
      String format,
      int firstYear,
      String name,
      String typeName,
      String comment,
      boolean required,
      boolean add) {
    this.anchor = anchor;
    this.path = path;
    this.type = type;
    this.format = format;
    this.firstYear = firstYear;
    this.name = name;
    this.typeName = typeName;
    this.comment = comment;
    this.required = required;
    this.add = add;
  }
}
