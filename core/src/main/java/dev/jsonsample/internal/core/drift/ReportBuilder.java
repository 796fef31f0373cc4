package dev.jsonsample.internal.core.drift;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.drift.DriftSummary.Topic;
import dev.jsonsample.internal.core.drift.ReportEntry.Category;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.JsonText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the findings of a drift report, each with its advice. It starts with those that need no
 * type inference; {@link JsonAnalysis} or {@link CsvAnalysis} adds the rest.
 */
final class ReportBuilder {
  final ExpectedSchema schema;
  final DriftSummary summary;
  final List<ReportEntry> entries = new ArrayList<>();

  ReportBuilder(ExpectedSchema schema, DriftSummary summary) {
    this.schema = schema;
    this.summary = summary;
    addIfFound(
        Topic.MALFORMED,
        Category.MALFORMED,
        schema.root(),
        "Correct the malformed records, or read with rescuing(), which keeps their text.");
    for (SchemaNode node : schema.root().preOrder()) {
      addIfFound(
          Topic.MISSING,
          Category.MISSING,
          node,
          "Correct the data, or take `required` off the hint for " + node.path() + ".");
      addIfFound(Topic.MISSING_COLUMN, Category.MISSING_COLUMN, node, null);
    }
  }

  private void addIfFound(
      Topic topic, Category category, SchemaNode node, @Nullable String advice) {
    summary.find(topic, node.path()).ifPresent(values -> add(category, node, values, null, advice));
  }

  private void add(
      Category category,
      SchemaNode node,
      ValueProfile values,
      @Nullable String newType,
      @Nullable String advice) {
    String type = node.path().isRoot() ? null : columnType(node).ddl();
    entries.add(new ReportEntry(category, node.path(), values, type, newType, advice));
  }

  /** The type as a Dataset has it, where fields have their columns' names and may all be null. */
  private static Type columnType(SchemaNode node) {
    return node.type()
        .rewriteStructs(
            (path, fields) -> fields.stream().map(ReportBuilder::asColumn).collect(toList()));
  }

  private static Field asColumn(Field field) {
    return new Field(field.column(), field.type(), field.rules().with(FieldRule.REQUIRED, false));
  }

  /** A key that a struct lacks. */
  void newField(SchemaNode struct, String key, ValueProfile values, Type type) {
    FieldPath path = struct.path().child(key);
    String advice = adviceOnNewField(struct, path, type);
    entries.add(new ReportEntry(Category.NEW_FIELD, path, values, null, type.ddl(), advice));
  }

  private @Nullable String adviceOnNewField(SchemaNode struct, FieldPath path, Type type) {
    if (schema.isHinted(struct) && struct.children().stream().allMatch(schema::isHinted)) {
      return String.format(
          "Add %s: %s to the STRUCT in the hint for %s.",
          FieldPath.quoteIfNeeded(path.key()), type.ddl(), struct.path());
    }
    if (struct.type().fields().stream().anyMatch(field -> field.key().equals(path.key()))) {
      return "The records have a field "
          + path
          + ", but `root` fills that column with their keys. End `root` one key earlier, and hint"
          + " that key as MAP.";
    }
    return summary
        .find(Topic.KEY_CASE, path)
        .map(
            found ->
                String.format(
                    "A read fails where a record has %s in place of %s. Correct the data, or"
                        + " add the written sample, which makes them two fields.",
                    path, found.firstExample().text()))
        .orElse(null);
  }

  /**
   * Values that do not fit a node.
   *
   * @param newType what inference would give, if the samples had these values too
   * @param remedy what the first value suggests, in whole sentences; may be empty
   * @return whether a sample is the fix. If not, the written sample must leave the values out
   */
  boolean misfit(SchemaNode node, ValueProfile values, Type newType, String remedy) {
    String advice = adviceOnMisfit(node, newType);
    if (advice == null) {
      add(Category.MISFIT, node, values, newType.ddl(), null);
    } else {
      add(Category.MISFIT, node, values, null, (advice + " " + remedy).strip());
    }
    return advice == null;
  }

  private @Nullable String adviceOnMisfit(SchemaNode node, Type newType) {
    if (schema.isHinted(node)) {
      String format = node.format();
      return String.format(
          "Correct the data, or edit the hint for %s, which says %s%s.",
          node.path(), columnType(node), format.isEmpty() ? "" : " in the format " + format);
    }
    if (schema.hasHintsInside(node)) {
      return String.format(
          "Correct the data, or replace the hints inside %s with %s.",
          node.path(), hint(node.path(), "STRING", /* add= */ false));
    }
    // A STRING keeps its type too, but a sample with an object or an array in it allows for those.
    if (newType.equals(node.type()) && newType != Scalar.STRING) {
      return String.format(
          "Correct the data, or say how %s is written, in an option or the `format` of a hint.",
          node.path());
    }
    return null;
  }

  /** The values of an untyped node, and their type. */
  void untyped(SchemaNode node, ValueProfile values, Type type) {
    add(Category.UNTYPED, node, values, type.ddl(), null);
  }

  /** A struct of the schema whose new keys are data. */
  void dataKeys(SchemaNode struct, ValueProfile newKeys) {
    if (struct.path().isRoot()) {
      String advice =
          "The keys of the records look like data, and only a nested object can be a MAP. If each"
              + " key holds a record, end `root` in *. If not, read them with rescuing(), or add"
              + " the fields that you need with hints.";
      add(Category.DATA_KEYS, struct, newKeys, null, advice);
    } else {
      String advice = mapAdvice(struct.path(), "MAP", /* add= */ false);
      add(Category.DATA_KEYS, struct, newKeys, "MAP", advice);
    }
  }

  /** Objects that the schema has no struct for, and whose keys are data. */
  void dataKeys(FieldPath path, ValueProfile objects, Type map) {
    String advice = mapAdvice(path, map.ddl(), /* add= */ true);
    entries.add(new ReportEntry(Category.DATA_KEYS, path, objects, null, map.ddl(), advice));
  }

  private static String mapAdvice(FieldPath path, String ddl, boolean add) {
    return "The keys of " + path + " look like data. Use " + hint(path, ddl, add) + ".";
  }

  /** The source of a hint. Java reads the escapes that JSON writes. */
  private static String hint(FieldPath path, String ddl, boolean add) {
    return String.format(
        "@Hint(path = %s, type = %s%s)",
        JsonText.quote(path.toString()), JsonText.quote(ddl), add ? ", add = true" : "");
  }

  /** The fields that no record has. Only the outermost are listed, since those inside follow. */
  Stream<String> neverSeenIn(SchemaNode node) {
    if (node.field() == null || summary.hasSeen(node.path())) {
      return node.children().stream().flatMap(this::neverSeenIn);
    }
    return schema.isPartitionColumn(node.path()) ? Stream.of() : Stream.of(node.path().toString());
  }
}
