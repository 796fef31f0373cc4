package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.value.TemporalFormat.MISFIT;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import java.time.ZoneId;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Parses the values of one DATE, TIMESTAMP or TIMESTAMP_NTZ field, for JSON and CSV alike. Each
 * method returns days or microseconds since 1970, or {@link TemporalFormat#MISFIT}.
 *
 * <p>The field's format comes first, then the pattern of a reader option, then ISO-8601. {@link
 * TemporalFormat} defines what fits. This class adds shortcuts for the usual ISO spellings, for
 * usual patterns and for whole counts, which give the same values and allocate nothing. Not
 * thread-safe.
 */
public final class TemporalParser {
  private static final byte[] UTC_SUFFIX = TemporalFormat.UTC_SUFFIX.getBytes(US_ASCII);

  /** No shortcut takes a longer text. */
  private static final int MAX_SHORTCUT_LENGTH = "2024-03-01T10:00:00.123456789+02:00".length();

  private final TemporalFormat format;
  private final Scalar type;
  private final TimeSettings.@Nullable SparkPattern sparkPattern;
  private final boolean readsIso;
  private final @Nullable PatternScanner pattern;
  private final ZoneId zone;
  private final ZoneOffsets offsets;
  private final IsoTime iso = new IsoTime();
  private final NumberText number = new NumberText();
  private final FixedPoint count = new FixedPoint();
  private final byte[] ascii = new byte[MAX_SHORTCUT_LENGTH + Long.BYTES];
  private boolean sparkAgrees;

  private TemporalParser(
      TemporalFormat format, ZoneId zone, TimeSettings.@Nullable SparkPattern sparkPattern) {
    this.format = format;
    this.type = format.type();
    this.sparkPattern = sparkPattern;
    this.readsIso = format.isIso() && sparkPattern == null;
    this.pattern = format.newScanner();
    this.zone = zone;
    this.offsets = new ZoneOffsets(zone);
  }

  /**
   * A parser for JSON, where Spark's formatters apply the patterns of reader options.
   *
   * @throws IllegalArgumentException if the rules have no valid format
   */
  public static TemporalParser of(Scalar type, FieldRules rules, TimeSettings settings) {
    TemporalFormat format = TemporalFormat.of(type, rules);
    return new TemporalParser(
        format, settings.zone(), format.isIso() ? settings.patternFor(type) : null);
  }

  /**
   * A parser for CSV. The pattern is that of a reader option, or empty.
   *
   * @throws IllegalArgumentException if the format that applies is not valid
   */
  public static TemporalParser of(
      Scalar type, FieldRules rules, ZoneId zone, String optionPattern) {
    TemporalFormat format =
        rules.has(FieldRule.FORMAT)
            ? TemporalFormat.of(type, rules)
            : TemporalFormat.ofOption(type, optionPattern);
    return new TemporalParser(format, zone, null);
  }

  /** Parses UTF-8 text. Eight more bytes must follow the range, since they may be read. */
  public long parse(byte[] bytes, int start, int end) {
    sparkAgrees = readsIso && iso.scan(bytes, start, end);
    return sparkAgrees ? fromIso() : parseUnusual(bytes, start, end);
  }

  /** The same by the shortcuts alone, so that MISFIT says only that they cannot tell. */
  public long parseUsual(byte[] bytes, int start, int end) {
    return readsIso && iso.scan(bytes, start, end) ? fromIso() : otherShortcut(bytes, start, end);
  }

  public long parse(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    return parse(Arrays.copyOf(utf8, utf8.length + Long.BYTES), 0, utf8.length);
  }

  /**
   * Parses a number that JSON wrote with no quotes. With no format, a TIMESTAMP takes whole seconds
   * as in Spark, unless their size says that they are in a finer unit.
   */
  public long parse(NumberText bare) {
    if (format.isIso()) {
      boolean seconds =
          type == Scalar.TIMESTAMP
              && bare.isSmallInteger()
              && EpochUnit.SECONDS.isPlausible((double) bare.smallInteger());
      return seconds ? EpochUnit.SECONDS.toMicros(bare.smallInteger()) : MISFIT;
    }
    long value = wholeCount(bare);
    return value != MISFIT ? value : format.parse(bare.text(), zone);
  }

  /** Whether Spark's JSON reader is sure to make the same of the bytes that were parsed last. */
  public boolean sparkAgrees() {
    return sparkAgrees;
  }

  /** Kept apart so that the ISO shortcut is small enough to be inlined. */
  private long parseUnusual(byte[] bytes, int start, int end) {
    long value = otherShortcut(bytes, start, end);
    return value != MISFIT ? value : parseAny(new String(bytes, start, end - start, UTF_8));
  }

  /**
   * The value of a time in UTC, a pattern or a whole count, or MISFIT if only {@link #parseAny} can
   * tell.
   */
  private long otherShortcut(byte[] bytes, int start, int end) {
    if (readsIso) {
      return type == Scalar.TIMESTAMP && scansWithUtcSuffix(bytes, start, end)
          ? iso.localMicros()
          : MISFIT;
    }
    if (pattern != null) {
      return pattern.scan(bytes, start, end, iso) ? fromIso() : MISFIT;
    }
    int length = end - start;
    if (!format.isEpoch() || length > MAX_SHORTCUT_LENGTH) {
      return MISFIT;
    }
    // The scan stops only at a byte that is no digit, which need not follow the caller's range.
    System.arraycopy(bytes, start, ascii, 0, length);
    ascii[length] = 0;
    return number.scan(ascii, 0, false) && number.end() == length ? wholeCount(number) : MISFIT;
  }

  private long fromIso() {
    if (type == Scalar.DATE) {
      return iso.hasTime() && !format.dropsExcess() ? MISFIT : iso.epochDay();
    }
    if (type == Scalar.TIMESTAMP_NTZ) {
      return iso.hasOffset() && !format.dropsExcess() ? MISFIT : iso.localMicros();
    }
    return iso.hasOffset() ? iso.utcMicros() : offsets.toUtc(iso.localMicros());
  }

  private boolean scansWithUtcSuffix(byte[] bytes, int start, int end) {
    int suffix = end - UTC_SUFFIX.length;
    return suffix > start
        && Arrays.equals(bytes, suffix, end, UTC_SUFFIX, 0, UTC_SUFFIX.length)
        && iso.scan(bytes, start, suffix)
        && iso.hasTime()
        && !iso.hasOffset();
  }

  private long wholeCount(NumberText text) {
    if (text.isSmallInteger()) {
      return format.fromCount(text.smallInteger());
    }
    // Nanoseconds have 19 digits, which may or may not fit a long.
    return text.isInteger() && count.setInteger(text, Long.BYTES)
        ? format.fromCount(count.low())
        : MISFIT;
  }

  private long parseAny(String text) {
    sparkAgrees = sparkPattern != null;
    if (sparkPattern == null) {
      return format.parse(text, zone);
    }
    try {
      return sparkPattern.parser.parse(text);
    } catch (Exception mismatch) {
      // Which exception Spark throws depends on its version, and some are checked.
      return MISFIT;
    }
  }

  /** The type and its format, as an error message names what it expected. */
  @Override
  public String toString() {
    return sparkPattern == null ? format.toString() : type + " (" + sparkPattern.text + ")";
  }
}
