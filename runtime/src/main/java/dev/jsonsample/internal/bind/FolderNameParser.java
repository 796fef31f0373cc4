package dev.jsonsample.internal.bind;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.value.TemporalFormat;
import dev.jsonsample.internal.spark.CallTarget;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parses the date or time in a partition folder's name, for a field with a format. The name is in
 * that format, or in ISO-8601 if Spark wrote it. Public for the code that Spark generates.
 */
public final class FolderNameParser extends CallTarget {
  private static final long serialVersionUID = 1;

  private final Field field;

  /** Spark asks again for each row of a folder. */
  private transient volatile Map.@Nullable Entry<List<String>, Object> last;

  FolderNameParser(Field field) {
    super(field, field.rules().get(FieldRule.FORMAT));
    this.field = field;
  }

  /** The days or microseconds since 1970. Both arguments are text, in Spark's class for it. */
  public Object parse(Object name, Object zone) {
    List<String> arguments = List.of(name.toString(), zone.toString());
    Map.Entry<List<String>, Object> known = last;
    if (known == null || !known.getKey().equals(arguments)) {
      ZoneId zoneId = new Options(Map.of(Options.TIME_ZONE, zone.toString())).zone();
      known = Map.entry(arguments, valueOf(name.toString(), zoneId));
      last = known;
    }
    return known.getValue();
  }

  private Object valueOf(String name, ZoneId zone) {
    Scalar type = (Scalar) field.type();
    TemporalFormat format = TemporalFormat.of(type, field.rules());
    long value = format.parse(name, zone);
    // Else some of the names that Spark wrote would be read as ISO-8601, and the others misread.
    boolean takesIso = !format.misreadsIso();
    if (value == TemporalFormat.MISFIT && takesIso) {
      value = TemporalFormat.of(type, FieldRules.NONE).parse(name, zone);
    }
    if (value == TemporalFormat.MISFIT) {
      throw new BadRecordException(
          String.format(
              "Cannot read the folder %s: expected %s%s. Rename the folder, or leave it"
                  + " out of the paths.",
              Excerpt.of(field.column() + "=" + name), format, takesIso ? " or ISO-8601" : ""));
    }
    return type == Scalar.DATE ? (Object) Math.toIntExact(value) : (Object) value;
  }
}
