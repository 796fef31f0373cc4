package dev.jsonsample.internal.typed;

import dev.jsonsample.internal.bind.TextParsing;
import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Keeps our options from Spark's JDBC source, which passes unknown ones to the database driver. */
final class JdbcOptions {
  /** Those of our file sources. A driver could refuse one, or take it for a setting of its own. */
  private static final List<String> NOT_FOR_DRIVERS =
      List.of(
          Options.CORRUPT_COLUMN,
          Options.MAX_RECORD_BYTES,
          Options.MULTI_LINE,
          Options.RESCUED_COLUMN,
          CsvOptions.NULL_VALUES,
          CsvOptions.NUMBER_STYLE,
          CsvOptions.KEEP_EMPTY_TEXT,
          JsonOptions.CHECK_KEYS,
          JsonOptions.CODEGEN,
          JsonOptions.ROOT);

  private JdbcOptions() {}

  static Options of(Options chosen, Struct record) {
    Map<String, String> kept = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    kept.putAll(chosen.asMap());
    NOT_FOR_DRIVERS.forEach(kept::remove);
    TextParsing.OPTIONS.forEach(kept::remove);
    // Any other mode is the driver's, such as H2's MySQL mode.
    for (Mode mode : Mode.values()) {
      if (mode.isSparks() && mode.name().equalsIgnoreCase(kept.get(Options.MODE))) {
        kept.remove(Options.MODE);
      }
    }
    if (record.fields().stream().anyMatch(field -> field.type() == Scalar.TIMESTAMP_NTZ)) {
      // Else Spark reads a TIMESTAMP WITHOUT TIME ZONE as an instant in the JVM's zone.
      kept.putIfAbsent("preferTimestampNTZ", "true");
    }
    return new Options(kept);
  }
}
