package dev.jsonsample.internal.core.sample;

import static java.util.Objects.requireNonNull;

import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.drift.JsonSampleWriter;
import dev.jsonsample.internal.core.json.encode.JsonFileEncoder;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.stats.FieldStats;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes JSON Lines with every field of a schema, and made-up values like those of its data. */
final class MadeUpJson implements JsonSampleWriter.Filler {
  private final MadeUpValues madeUp;
  private final Set<FieldPath> renamed;
  private final MadeUpJsonValues values;
  private final JsonSampleWriter writer;
  private final Map<FieldPath, FieldStats> byPath = new HashMap<>();

  /** The scalars that the writer fills itself: the key of a record, and what {@code only} tests. */
  private final Set<FieldPath> filled = new HashSet<>();

  private MadeUpJson(
      SampleSchema schema, ExpectedSchema expected, Set<FieldPath> renamed, MadeUpValues madeUp) {
    this.madeUp = madeUp;
    this.renamed = renamed;
    this.values = new MadeUpJsonValues(schema, expected, madeUp);

    RootPath root = new JsonOptions(new Options(schema.readOptions)).root();
    Map<String, String> options = new HashMap<>(schema.readOptions);
    options.put(JsonFileEncoder.ROOT_IS_ARRAY, String.valueOf(!root.isEmpty() && !root.isKeyed()));
    options.putAll(schema.writeOptions);
    this.writer = new JsonSampleWriter(expected, options, this);
    if (root.isKeyed()) {
      filled.add(FieldPath.ROOT.child(RootPath.KEY_COLUMN));
    }
    if (schema.request.only != null) {
      filled.add(schema.request.only.path());
    }
  }

  /** The fields at the {@code renamed} paths get made-up keys. */
  static byte[] write(
      SampleSchema schema,
      ExpectedSchema expected,
      FieldStats record,
      Set<FieldPath> renamed,
      MadeUpValues madeUp) {
    MadeUpJson sample = new MadeUpJson(schema, expected, renamed, madeUp);
    sample.show(record);
    return sample.writer.bytes();
  }

  private void show(FieldStats stats) {
    SchemaNode node = stats.node;
    byPath.put(node.path(), stats);
    if (filled.contains(node.path())) {
      return;
    }
    if (stats.children.isEmpty()) {
      writer.show(node.path(), values.at(stats));
    } else if (stats.notNull() == 0 && !node.isRequired() && !node.path().isRoot()) {
      writer.show(node.path(), List.of("null"));
    } else if (node.type().element() != null && stats.children.get(0).present() == 0) {
      writer.show(node.path(), List.of(node.type() instanceof ArrayOf ? "[]" : "{}"));
    } else {
      stats.children.forEach(this::show);
    }
  }

  @Override
  public String valueAt(SchemaNode scalar) {
    return values.at(requireNonNull(byPath.get(scalar.path()))).get(0);
  }

  @Override
  public String keyIn(FieldPath map, int index) {
    return madeUp.key(map.element(), index, requireNonNull(byPath.get(map)).firstKey());
  }

  @Override
  public String keyOf(FieldPath field) {
    return renamed.contains(field) ? madeUp.key(field, 0, field.key()) : field.key();
  }
}
