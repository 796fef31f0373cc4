package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.ArrayList;
import java.util.List;

/** What the {@code root} of a {@code @JsonSample} adds to its schema, whatever gives the types. */
final class RootAttribute {
  static final Anchor ANCHOR = Anchor.of("root");

  private RootAttribute() {}

  static RootPath parse(String text) {
    try {
      return RootPath.parse(text);
    } catch (IllegalArgumentException e) {
      String reason = String.valueOf(e.getMessage());
      String remedy = "Join the keys that lead to the array of records by dots, as in data.items";
      throw new Refusal(Problem.INVALID_ATTRIBUTE, ANCHOR, "root", text, reason, remedy);
    }
  }

  /** Gives the schema these fields, after any column for the key, and the root as an option. */
  static void setRecord(
      SampleSchema schema, RootPath root, List<Field> fields, HintNode hints, Diagnostics report) {
    List<Field> all = new ArrayList<>(fields);
    if (root.isKeyed()) {
      checkKeyColumnIsFree(root, fields, hints, report);
      all.add(0, new Field(RootPath.KEY_COLUMN, Scalar.STRING));
    }
    if (!root.isEmpty()) {
      schema.readOptions.put("root", root.toString());
    }
    schema.record = new Struct(all);
  }

  private static void checkKeyColumnIsFree(
      RootPath root, List<Field> fields, HintNode hints, Diagnostics report) {
    String column = RootPath.KEY_COLUMN;
    HintNode hint = hints.field(column);
    // Spark ignores case, so a field `_Key` would compete for the column too.
    if (fields.stream().map(Field::key).anyMatch(column::equalsIgnoreCase)) {
      String reason = "the records have a field " + column + " of their own";
      String remedy = "End root one key earlier, and hint that key as MAP";
      report.add(Problem.INVALID_ATTRIBUTE, ANCHOR, "root", root, reason, remedy);
    } else if (hint != null && hint.type() != null && hint.scalar() != Scalar.STRING) {
      report.add(Problem.INVALID_HINT, hint, "a key is always STRING", "Cast it in the query");
    }
  }
}
