package dev.jsonsample.internal.core.sample;

import dev.jsonsample.internal.core.define.Resource;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.infer.DataKeys;
import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.stats.FieldStats;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The fewest records that give the schema of some data, and that drift finds clean against it. Its
 * values are made up, and the same on every run. Its keys are those of the data, except for the
 * keys of maps and for field names that look like data.
 */
public final class AnonymousSample {
  /** The fields whose keys are made up, and so differ from the schema's. */
  public final Set<FieldPath> renamed;

  /** The paths at which the data has every value that was tried, the sample's included. */
  public final Set<FieldPath> exhausted;

  private final byte[] content;

  private AnonymousSample(byte[] content, Set<FieldPath> renamed, Set<FieldPath> exhausted) {
    this.content = content;
    this.renamed = renamed;
    this.exhausted = exhausted;
  }

  /**
   * Reads the files twice: for the forms of their values, and to see that none has a made-up value.
   *
   * @param files those that gave the schema, by name: unzipped and, if they are JSON, in UTF-8
   * @param keepsKeys whether field names are kept even if they look like data
   */
  public static AnonymousSample of(
      SampleSchema schema, Map<String, Resource> files, boolean keepsKeys) throws IOException {
    ExpectedSchema expected =
        new ExpectedSchema(
            schema.record,
            schema.hintedPaths,
            schema.untypedPaths,
            schema.mixedPaths,
            schema.request.inferTemporal);
    FieldStats record = FieldStats.of(schema, files, /* guessFormats= */ false);
    Set<FieldPath> renamed = keepsKeys ? Set.of() : fieldsNamedByData(schema);
    MadeUpValues madeUp = new MadeUpValues();
    Supplier<byte[]> content =
        schema.request.csv
            ? () -> MadeUpCsv.write(schema, expected, record, renamed, madeUp)
            : () -> MadeUpJson.write(schema, expected, record, renamed, madeUp);
    byte[] unused = content.get(); // This tells madeUp what is wanted.
    Set<FieldPath> exhausted = madeUp.choose(action -> forEachValue(schema, files, action));
    return new AnonymousSample(content.get(), renamed, exhausted);
  }

  /** JSON Lines in UTF-8, or CSV in the dialect and the encoding of the data. */
  public byte[] content() {
    return content.clone();
  }

  private static void forEachValue(
      SampleSchema schema, Map<String, Resource> files, Consumer<String> action)
      throws IOException {
    for (Resource file : files.values()) {
      try (InputStream in = file.open()) {
        if (schema.request.csv) {
          MadeUpCsv.forEachCell(in, schema, action);
        } else {
          JsonScalars.forEach(in, action);
        }
      }
    }
  }

  /**
   * A hint on a field, or on its struct, says that it is one. In CSV, years and days are usual
   * names for columns, so only an address counts.
   */
  private static Set<FieldPath> fieldsNamedByData(SampleSchema schema) {
    Set<FieldPath> paths = new LinkedHashSet<>();
    for (SchemaNode struct : SchemaNode.root(schema.record).preOrder()) {
      Set<String> keys =
          struct.type().fields().stream()
              .map(Field::key)
              .collect(Collectors.toCollection(LinkedHashSet::new));
      boolean mayBeIds = !schema.request.csv && !PositionalKeys.arePositional(keys);
      boolean areIds = mayBeIds && DataKeys.areIds(keys);
      for (String key : schema.hintedPaths.contains(struct.path()) ? Set.<String>of() : keys) {
        // A path that is its object's one key is most often a route, as in an API's description.
        boolean isAddress = DataKeys.isAddress(key) && !(keys.size() == 1 && key.startsWith("/"));
        if (areIds || (mayBeIds && DataKeys.areIds(Set.of(key))) || isAddress) {
          paths.add(struct.path().child(key));
        }
      }
    }
    paths.removeAll(schema.hintedPaths);
    if (schema.request.only != null) {
      schema.request.only.path().steps().forEach(paths::remove);
    }
    return paths;
  }
}
