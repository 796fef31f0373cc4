package dev.jsonsample.internal.core.json.decode;

import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_DAY;
import static dev.jsonsample.internal.core.value.TemporalFormat.MISFIT;

import dev.jsonsample.internal.core.json.parse.NumberToken;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.IsoTime;
import dev.jsonsample.internal.core.value.TemporalFormat;
import java.text.ParseException;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * DATE, TIMESTAMP and TIMESTAMP_NTZ. The field's own format comes first, then the pattern of a
 * reader option, then ISO-8601. {@link TemporalFormat} defines what fits; the usual ISO spellings
 * and whole counts since the epoch have shortcuts here that give the same values.
 */
final class TemporalDecoder extends ValueDecoder {
  /**
   * With no format, a TIMESTAMP takes whole seconds, as in Spark. A larger count lies beyond the
   * year 5000, and is far more likely to be milliseconds.
   */
  private static final long MAX_IMPLIED_SECONDS = 100_000_000_000L;

  private final Scalar type;
  private final TemporalFormat format;
  private final TimeSettings.@Nullable Pattern optionPattern;
  private final ZoneId zone;
  private final ZoneOffsets offsets;
  private final IsoTime iso = new IsoTime();

  TemporalDecoder(
      Workspace work, PathTracker place, Scalar type, String format, TimeSettings settings) {
    super(work, place);
    this.type = type;
    this.format = TemporalFormat.of(type, format);
    this.optionPattern = format.isEmpty() ? settings.patternFor(type) : null;
    this.zone = settings.zone();
    this.offsets = new ZoneOffsets(zone);
  }

  @Override
  long read() {
    int start = in.position();
    long value = in.peek() == '"' ? fromText(Strings.read(in)) : readNumber();
    if (value == MISFIT) {
      in.moveTo(start);
      return NO_VALUE;
    }
    return type == Scalar.DATE ? Integer.toUnsignedLong((int) value) : value;
  }

  private long fromText(long span) {
    if (optionPattern != null) {
      return fromOptionPattern(optionPattern, Spans.toString(in, span));
    }
    if (format.isIso() && iso.scan(Spans.bytes(in, span), Spans.start(span), Spans.end(span))) {
      return fromIso();
    }
    in.noteSparkMayDiffer();
    return format.parse(Spans.toString(in, span), zone);
  }

  private static long fromOptionPattern(TimeSettings.Pattern pattern, String text) {
    try {
      return pattern.parser.parse(text);
    } catch (ParseException | RuntimeException mismatch) {
      return MISFIT;
    }
  }

  private long fromIso() {
    if (type == Scalar.DATE) {
      return iso.hasTime() ? MISFIT : iso.localMicros() / MICROS_PER_DAY;
    }
    if (type == Scalar.TIMESTAMP_NTZ) {
      return iso.hasOffset() ? MISFIT : iso.localMicros();
    }
    return iso.hasOffset() ? iso.utcMicros() : offsets.toUtc(iso.localMicros());
  }

  private long readNumber() {
    NumberToken number = work.number;
    int start = in.position();
    if (!number.scan()) {
      return MISFIT;
    }
    number.consume();
    long count = number.isSmallInteger() ? number.smallInteger() : Long.MAX_VALUE;
    if (format.isIso()) {
      boolean seconds = type == Scalar.TIMESTAMP && Math.abs(count) < MAX_IMPLIED_SECONDS;
      return seconds ? count * IsoTime.MICROS_PER_SECOND : MISFIT;
    }
    if (format.isEpoch() && Math.abs(count) < Long.MAX_VALUE / IsoTime.MICROS_PER_SECOND) {
      long micros = count * format.microsPerUnit();
      return type == Scalar.DATE ? Math.floorDiv(micros, MICROS_PER_DAY) : micros;
    }
    return format.parse(Spans.toString(in, Spans.inInput(start, in.position())), zone);
  }

  @Override
  String expected() {
    return optionPattern == null ? format.toString() : type + " (" + optionPattern.text + ")";
  }
}
