package dev.jsonsample.processor.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.define.report.Refusal;
import dev.jsonsample.internal.core.define.sample.Sample;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Jackson's parser over one sample, which can say where it stands and what it sees there. */
final class SampleParser implements Supplier<Location> {
  /** The longest string or number, in characters, that is looked at. It fits a heap of 256 MB. */
  private static final int MAX_VALUE_LENGTH = 32_000_000;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(MAX_VALUE_LENGTH)
                  .maxNumberLength(MAX_VALUE_LENGTH)
                  .build())
          // Under a MAP hint there may be millions of keys, all alike.
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .build();

  /** Jackson's advice on its own settings, which a user of the processor cannot follow. */
  private static final Pattern ADVICE =
      Pattern.compile(
          "(?i): enable `.*|, from `[^`]*`| \\((consider enabling|not recognized as one since).*"
              + "|Source: [^;]*; ");

  /** Work on a sample's tokens. */
  interface Reading {
    void read(SampleParser parser) throws IOException;
  }

  private final Sample sample;
  private final JsonParser tokens;

  private SampleParser(Sample sample, JsonParser tokens) {
    this.sample = sample;
    this.tokens = tokens;
  }

  /** Opens a sample for a reading, and turns every failure into a {@link Refusal}. */
  static void parse(Sample sample, Reading reading) {
    try (InputStream in = new JoinedFiles(sample.open());
        JsonParser tokens = FACTORY.createParser(in)) {
      SampleParser parser = new SampleParser(sample, tokens);
      try {
        reading.read(parser);
      } catch (JsonProcessingException e) {
        throw parser.broken(e);
      }
    } catch (IOException e) {
      throw sample.unreadable(e);
    }
  }

  JsonParser tokens() {
    return tokens;
  }

  /** Where the current token starts. */
  @Override
  public Location get() {
    return place(tokens.currentTokenLocation());
  }

  /** The current value in the words of a message: a scalar as written, a container by its type. */
  String describeValue() throws IOException {
    return switch (tokens.currentToken()) {
      case START_OBJECT -> "an object";
      case START_ARRAY -> "an array";
      case VALUE_STRING -> Excerpt.of(tokens.getText());
      default -> Excerpt.shorten(tokens.getText());
    };
  }

  /** An error about this sample. */
  Refusal refusal(Problem problem, Object... arguments) {
    return new Refusal(problem, sample.anchor(), arguments);
  }

  private Refusal broken(JsonProcessingException e) {
    JsonLocation location = e.getLocation() == null ? tokens.currentLocation() : e.getLocation();
    String path = Excerpt.shorten(pathInDocument().toString());
    return refusal(
        e instanceof StreamConstraintsException ? Problem.VALUE_TOO_LARGE : Problem.MALFORMED_JSON,
        path.isEmpty() ? "" : " near " + path,
        place(location),
        ADVICE.matcher(e.getOriginalMessage()).replaceAll(""));
  }

  private FieldPath pathInDocument() {
    Deque<JsonStreamContext> open = new ArrayDeque<>();
    for (var context = tokens.getParsingContext(); context != null; context = context.getParent()) {
      open.addFirst(context);
    }
    FieldPath path = FieldPath.ROOT;
    for (JsonStreamContext context : open) {
      if (context.hasCurrentName()) {
        path = path.child(context.getCurrentName());
      } else if (context.inArray() && !path.isRoot()) {
        path = path.element();
      }
    }
    return path;
  }

  private Location place(JsonLocation location) {
    return new Location(sample.name(), location.getLineNr(), location.getColumnNr());
  }
}
