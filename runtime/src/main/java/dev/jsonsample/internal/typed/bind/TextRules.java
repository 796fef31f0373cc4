package dev.jsonsample.internal.typed.bind;

import static org.apache.spark.sql.functions.udf;

import dev.jsonsample.internal.rules.schema.FieldPath;
import dev.jsonsample.internal.rules.schema.MetadataKeys;
import dev.jsonsample.internal.rules.schema.Scalar;
import dev.jsonsample.internal.rules.value.TemporalFormat;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.jspecify.annotations.Nullable;

/**
 * Applies hints to a source that stores values as the sample spelled them: a date as text, a time
 * as a count since the epoch, or a number in quotes.
 */
final class TextRules {
  private static final Map<DataType, Scalar> TEMPORAL_TYPES =
      Map.of(
          DataTypes.DateType, Scalar.DATE,
          DataTypes.TimestampType, Scalar.TIMESTAMP,
          DataTypes.TimestampNTZType, Scalar.TIMESTAMP_NTZ);

  private final Map<String, String> options;
  private final String sessionZone;
  private final boolean orIso;

  TextRules(Map<String, String> options, String sessionZone) {
    this(options, sessionZone, false);
  }

  private TextRules(Map<String, String> options, String sessionZone, boolean orIso) {
    this.options = options;
    this.sessionZone = sessionZone;
    this.orIso = orIso;
  }

  /** The rules for folder names, which are ISO-8601 whatever the format if Spark wrote them. */
  TextRules orIso() {
    return new TextRules(options, sessionZone, true);
  }

  /** What parses the stored type as the wanted one, or null if no rule of the field does. */
  @Nullable UnaryOperator<Column> parser(
      FieldPath path, DataType from, DataType to, Metadata rules) {
    Scalar temporal = TEMPORAL_TYPES.get(to);
    if (temporal != null) {
      String format = formatOf(temporal, rules);
      boolean isCount =
          from instanceof NumericType && TemporalFormat.of(temporal, format).isEpoch();
      if (from instanceof StringType || isCount) {
        ZoneId zone = ZoneId.of(options.getOrDefault("timeZone", sessionZone), ZoneId.SHORT_IDS);
        List<String> formats = orIso ? List.of(format, "") : List.of(format);
        return applying(new TemporalParser(path.toString(), temporal, formats, zone), to);
      }
    }
    boolean quoted = rules.contains(MetadataKeys.QUOTED) && rules.getBoolean(MetadataKeys.QUOTED);
    return quoted && from instanceof StringType && to instanceof NumericType
        ? applying(new NumberParser(path.toString(), to), to)
        : null;
  }

  private String formatOf(Scalar type, Metadata rules) {
    if (rules.contains(MetadataKeys.FORMAT)) {
      return rules.getString(MetadataKeys.FORMAT);
    }
    return options.getOrDefault(type == Scalar.DATE ? "dateFormat" : "timestampFormat", "");
  }

  private static UnaryOperator<Column> applying(UDF1<String, ?> parser, DataType type) {
    UserDefinedFunction function = udf(parser, type).withName("parse_" + type.typeName());
    return value -> function.apply(value.cast(DataTypes.StringType));
  }
}
