package dev.jsonsample.processor.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.TemporalFormat;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which JSON values the reader takes for one scalar type. A test holds the two to each other. */
final class ScalarRule {
  /** The bounds keep hostile digits and exponents from making a huge BigDecimal. */
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?\\d{1,500}(\\.\\d{1,500})?([eE][+-]?\\d{1,4})?");

  private static final Set<String> NON_FINITE = Set.of("NaN", "Infinity", "-Infinity");

  private final Type type;
  private final @Nullable TemporalFormat format;

  ScalarRule(Type type, @Nullable TemporalFormat format) {
    this.type = type;
    this.format = format;
  }

  /** How the current value, which is not null, fits. */
  Fit check(JsonParser tokens) throws IOException {
    JsonToken token = tokens.currentToken();
    if (type == Scalar.STRING) {
      return Fit.FITS;
    }
    if (type == Scalar.BOOLEAN || token.isBoolean() || token.isStructStart()) {
      return Fit.of(type == Scalar.BOOLEAN && token.isBoolean());
    }
    String text = tokens.getText();
    if (format != null) {
      return Fit.of(isTime(format, token, text));
    }
    if (type == Scalar.BINARY) {
      return Fit.of(token == JsonToken.VALUE_STRING && isBase64(text));
    }
    return token.isNumeric() ? Fit.of(isFloating() || holds(text)) : checkQuoted(text);
  }

  /** What to do about a value that does not fit. */
  String advice(JsonParser tokens) throws IOException {
    if (format == null) {
      return "Give a type that holds it (STRING holds anything), or correct the sample";
    }
    if (format.isPlainlyMillis(tokens.getText())) {
      return Problem.USE_EPOCH_MILLIS;
    }
    return "Say how it is written with format (a pattern, epochSeconds or epochMillis), give"
        + " another type, or correct the sample";
  }

  private Fit checkQuoted(String text) {
    if (text.isEmpty()) {
      return Fit.QUOTED_NULL;
    }
    if (isFloating() && NON_FINITE.contains(text)) {
      return Fit.FITS;
    }
    return holds(text) ? Fit.QUOTED : Fit.MISFIT;
  }

  private boolean isFloating() {
    return type == Scalar.FLOAT || type == Scalar.DOUBLE;
  }

  /** Whether the text is a number that the numeric type holds. */
  private boolean holds(String text) {
    if (!NUMBER.matcher(text).matches()) {
      return false;
    }
    if (isFloating()) {
      return true;
    }
    BigDecimal number = new BigDecimal(text).stripTrailingZeros();
    if (type instanceof Decimal decimal) {
      int wholeDigits = number.signum() == 0 ? 0 : number.precision() - number.scale();
      return number.scale() <= decimal.scale()
          && wholeDigits <= decimal.precision() - decimal.scale();
    }
    return number.scale() <= 0 && number.toBigInteger().bitLength() < bits();
  }

  private int bits() {
    return switch ((Scalar) type) {
      case TINYINT -> Byte.SIZE;
      case SMALLINT -> Short.SIZE;
      case INT -> Integer.SIZE;
      default -> Long.SIZE;
    };
  }

  private boolean isTime(TemporalFormat format, JsonToken token, String text) {
    if (format.isPlainlyMillis(text)) {
      return false;
    }
    if (format.isIso() && token.isNumeric()) {
      return type == Scalar.TIMESTAMP && token == JsonToken.VALUE_NUMBER_INT;
    }
    return format.parse(text, ZoneOffset.UTC) != TemporalFormat.MISFIT;
  }

  private static boolean isBase64(String text) {
    try {
      Base64.getDecoder().decode(text);
      return true;
    } catch (IllegalArgumentException notBase64) {
      return false;
    }
  }

  /** The type, and its format if it has one. */
  @Override
  public String toString() {
    return String.valueOf(format == null ? type : format);
  }
}
