package dev.jsonsample.internal.core.stats;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.define.Resource;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Type;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the data holds at one node of its schema. Its size does not grow with the data. */
public final class FieldStats {
  public final SchemaNode node;

  /** For each child of the node, in the schema's order. */
  public final List<FieldStats> children = new ArrayList<>();

  /** In JSON, an example of each kind of value, where the schema has a scalar. */
  public final ValueProfile values = new ValueProfile();

  /** In CSV, the same for cells. A hinted number is without its currency sign and parentheses. */
  public final ColumnProfile cells;

  long present;
  long notNull;
  String firstKey = "";
  boolean currencyIsLast;

  /** Whether a hint could give the values a better type, so that formats are worth guessing. */
  private final boolean mayBeHinted;

  /** Those that all values so far fit. Null before the first. */
  private @Nullable List<FormatGuess> guesses;

  FieldStats(SchemaNode node, SampleSchema schema, boolean guessFormats) {
    this.node = node;
    this.cells = new ColumnProfile(schema.request.inferTemporal);
    Type type = node.type();
    this.mayBeHinted =
        guessFormats
            && !schema.hintedPaths.contains(node.path())
            && (type == Scalar.STRING || type.isNumeric());
    node.children().forEach(child -> children.add(new FieldStats(child, schema, guessFormats)));
  }

  /**
   * Reads all the files that gave a schema, and returns the statistics of the record.
   *
   * @param files their content by name: unzipped and, if it is JSON, in UTF-8
   * @param guessFormats whether {@link #guesses} is wanted, which takes time
   */
  public static FieldStats of(
      SampleSchema schema, Map<String, Resource> files, boolean guessFormats) throws IOException {
    FieldStats record = new FieldStats(SchemaNode.root(schema.record), schema, guessFormats);
    for (Map.Entry<String, Resource> file : files.entrySet()) {
      try (InputStream in = file.getValue().open()) {
        if (schema.request.csv) {
          CsvStatsReader.read(in, schema, record);
        } else {
          new JsonStatsReader(schema, file.getKey()).read(in, record);
        }
      }
    }
    return record;
  }

  /** How many objects or rows have the field, if only with null. For elements, their number. */
  public long present() {
    return present;
  }

  /** How many of those have a value. For the record, the number of records. */
  public long notNull() {
    return notNull;
  }

  /** A key of the map here or, for the record, one that a root ending in a star led through. */
  public String firstKey() {
    return firstKey;
  }

  /** Whether the amounts of a CSV column have their currency sign after the number. */
  public boolean currencyIsLast() {
    return currencyIsLast;
  }

  /** The narrowest better type that every value fits, or else the patterns that are rivals. */
  public List<FormatGuess> guesses() {
    List<FormatGuess> all = guesses == null ? List.of() : guesses;
    List<FormatGuess> formats =
        all.stream().filter(guess -> !guess.format.isEmpty()).collect(toList());
    return formats.isEmpty() ? all.subList(0, Math.min(all.size(), 1)) : formats;
  }

  boolean isGuessing() {
    return mayBeHinted && (guesses == null || !guesses.isEmpty());
  }

  /** Keeps the guesses that one more value fits. Empty text reads as null under any of them. */
  void guessFrom(String text) {
    if (text.isEmpty()) {
      return;
    }
    if (guesses == null) {
      FieldPath field = node.path();
      while (field.isElement()) {
        field = field.parent();
      }
      guesses = FormatGuess.of(text, field.key());
      guesses.removeIf(guess -> guess.type.isNumeric() && node.type().isNumeric());
    } else {
      guesses.removeIf(guess -> !guess.fits(text));
    }
  }
}
