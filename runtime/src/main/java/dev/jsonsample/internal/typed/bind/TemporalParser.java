package dev.jsonsample.internal.typed.bind;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.rules.schema.Scalar;
import dev.jsonsample.internal.rules.value.TemporalFormat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.apache.spark.sql.api.java.UDF1;
import org.jspecify.annotations.Nullable;

/** Reads stored text as a date or time, in the first of its formats that fits. */
final class TemporalParser implements UDF1<@Nullable String, @Nullable Object> {
  private static final long serialVersionUID = 1;

  private final String path;
  private final Scalar type;
  private final String[] formats;
  private final ZoneId zone;
  private transient @Nullable List<TemporalFormat> compiled;

  TemporalParser(String path, Scalar type, List<String> formats, ZoneId zone) {
    this.path = path;
    this.type = type;
    this.formats = formats.toArray(new String[0]);
    this.zone = zone;
  }

  @Override
  public @Nullable Object call(@Nullable String text) {
    if (text == null) {
      return null;
    }
    if (compiled == null) {
      compiled = List.of(formats).stream().map(f -> TemporalFormat.of(type, f)).collect(toList());
    }
    for (TemporalFormat format : compiled) {
      long value = format.parse(text, zone);
      if (value != TemporalFormat.MISFIT) {
        return toJava(value);
      }
    }
    throw Misfits.ofText(path, compiled.get(0).toString(), text);
  }

  private Object toJava(long value) {
    if (type == Scalar.DATE) {
      return LocalDate.ofEpochDay(value);
    }
    Instant instant = Instant.EPOCH.plus(value, ChronoUnit.MICROS);
    return type == Scalar.TIMESTAMP ? instant : LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
  }
}
