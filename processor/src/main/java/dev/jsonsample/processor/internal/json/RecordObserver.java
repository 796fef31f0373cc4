package dev.jsonsample.processor.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.jsonsample.internal.core.define.hint.HintNode;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.Shape;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Feeds the records of one sample into a shape. The hints steer it: a value whose type they give is
 * checked instead of observed, and the values of a hinted map all go into one shape.
 */
final class RecordObserver {
  private final SampleParser parser;
  private final JsonParser tokens;
  private final boolean inferTemporal;
  private final HintChecks checks;
  private final SizeGuard size;

  RecordObserver(SampleParser parser, boolean inferTemporal, HintChecks checks, SizeGuard size) {
    this.parser = parser;
    this.tokens = parser.tokens();
    this.inferTemporal = inferTemporal;
    this.checks = checks;
    this.size = size;
  }

  /** Takes in the value that starts at the current token. False if it reads as null. */
  boolean value(Shape shape, @Nullable HintNode hint) throws IOException {
    JsonToken token = tokens.currentToken();
    if (token == JsonToken.VALUE_NULL) {
      shape.observe(Kind.NULL, parser);
      return false;
    }
    if (hint != null && hint.type() != null) {
      Fit fit = checks.check(hint, parser);
      if (fit == Fit.MISFIT || !hint.isContainer()) {
        tokens.skipChildren();
        return fit != Fit.QUOTED_NULL;
      }
    }
    switch (token) {
      case START_OBJECT -> object(shape, hint);
      case START_ARRAY -> array(shape, hint);
      case VALUE_STRING -> text(shape);
      case VALUE_NUMBER_INT -> integer(shape);
      case VALUE_NUMBER_FLOAT -> shape.observe(Kind.FRACTION, parser);
      default -> shape.observe(Kind.BOOLEAN, parser);
    }
    return true;
  }

  private void object(Shape shape, @Nullable HintNode hint) throws IOException {
    size.enter(parser);
    if (hint == null) {
      plainObject(shape);
    } else if (hint.type() instanceof MapOf) {
      map(shape, hint.element());
    } else {
      hintedObject(shape, hint);
    }
    size.leave();
  }

  private void plainObject(Shape shape) throws IOException {
    shape.observe(Kind.OBJECT, parser);
    for (String key = tokens.nextFieldName(); key != null; key = tokens.nextFieldName()) {
      field(shape, key, null);
    }
  }

  private void hintedObject(Shape shape, HintNode hint) throws IOException {
    Location start = parser.get();
    shape.observe(Kind.OBJECT, parser);
    Map<HintNode, Boolean> hasValue = new HashMap<>();
    for (String key = tokens.nextFieldName(); key != null; key = tokens.nextFieldName()) {
      HintNode fieldHint = hint.field(key);
      if (fieldHint != null) {
        hasValue.put(fieldHint, field(shape, key, fieldHint));
      } else if (hint.admits(key)) {
        field(shape, key, null);
      } else {
        tokens.nextToken();
        tokens.skipChildren();
      }
    }
    checks.checkRequired(hint, hasValue, start);
  }

  private boolean field(Shape object, String key, @Nullable HintNode hint) throws IOException {
    Shape shape = size.field(object, key, parser);
    tokens.nextToken();
    return value(shape, hint);
  }

  private void map(Shape shape, @Nullable HintNode valueHint) throws IOException {
    shape.observe(Kind.MAP, parser);
    while (tokens.nextFieldName() != null) {
      tokens.nextToken();
      value(shape.element(), valueHint);
    }
  }

  private void array(Shape shape, @Nullable HintNode hint) throws IOException {
    size.enter(parser);
    shape.observe(Kind.ARRAY, parser);
    HintNode elementHint = hint == null ? null : hint.element();
    while (tokens.nextToken() != JsonToken.END_ARRAY) {
      value(shape.element(), elementHint);
    }
    size.leave();
  }

  private void text(Shape shape) throws IOException {
    // Plain text settles the type, so later strings need no decoding, which is most of the work.
    if (shape.has(Kind.TEXT)) {
      return;
    }
    if (inferTemporal) {
      shape.observe(Kind.ofTemporalText(tokens.getText()), parser);
    } else {
      shape.observe(tokens.getTextLength() == 0 ? Kind.EMPTY_TEXT : Kind.TEXT, parser);
    }
  }

  private void integer(Shape shape) throws IOException {
    if (tokens.getNumberType() == JsonParser.NumberType.BIG_INTEGER) {
      String text = tokens.getText();
      shape.observeBigInteger(text.length() - (text.startsWith("-") ? 1 : 0), parser);
    } else {
      shape.observeInteger(tokens.getLongValue(), parser);
    }
  }
}
