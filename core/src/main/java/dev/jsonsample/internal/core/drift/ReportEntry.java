package dev.jsonsample.internal.core.drift;

import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One finding of a drift check, such as a new key, which is one line of the report. */
public final class ReportEntry {
  /** In the report's order. The names in JSON are a stored format. */
  enum Category {
    MALFORMED("malformed", "malformed"),
    MISSING("missingRequired", "missing"),
    MISSING_COLUMN("missingColumn", "no column"),
    MISFIT("misfit", "misfit"),
    DATA_KEYS("dataKeys", "data keys"),
    NEW_FIELD("newField", "new field"),
    UNTYPED("untyped", "untyped");

    final String jsonName;
    final String label;

    Category(String jsonName, String label) {
      this.jsonName = jsonName;
      this.label = label;
    }
  }

  final Category category;
  public final String path;
  public final long count;
  public final ValueExample example;

  /** The type that the schema has, if it has the path. */
  public final @Nullable String type;

  /** The type that the path has once the advice is taken, if that is known. */
  public final @Nullable String newType;

  /** What to do; null if adding the written sample is all. */
  public final @Nullable String advice;

  ReportEntry(
      Category category,
      FieldPath path,
      ValueProfile values,
      @Nullable String type,
      @Nullable String newType,
      @Nullable String advice) {
    this.category = category;
    this.path = path.toString();
    this.count = values.count();
    this.example = values.firstExample();
    this.type = type;
    this.newType = newType;
    this.advice = advice;
  }

  /** The name of its category in JSON. */
  public String kind() {
    return category.jsonName;
  }

  /** False where the values of an untyped field only confirm the type that it has. */
  boolean isDrift() {
    return category != Category.UNTYPED || !Objects.equals(type, newType);
  }
}
