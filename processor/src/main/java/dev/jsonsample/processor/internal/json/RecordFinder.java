package dev.jsonsample.processor.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.define.report.Refusal;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Walks a sample to each of its records, in any layout that the reader takes: values back to back,
 * with arrays unwrapped at the top and at each step of the root path.
 */
final class RecordFinder {
  private static final int KEYS_SHOWN = 8;

  private final SampleParser parser;
  private final JsonParser tokens;
  private final FieldPath root;
  private final List<FieldPath> keySteps;
  private final SampleParser.Reading onRecord;

  /** {@code onRecord} starts on a record's opening brace and must end on its closing one. */
  RecordFinder(SampleParser parser, FieldPath root, SampleParser.Reading onRecord) {
    this.parser = parser;
    this.tokens = parser.tokens();
    this.root = root;
    this.keySteps = root.steps().stream().filter(step -> !step.isElement()).toList();
    this.onRecord = onRecord;
  }

  void findAll() throws IOException {
    while (tokens.nextToken() != null) {
      value(0);
    }
  }

  /** Takes the current value, to which {@code depth} keys of the root path have led. */
  private void value(int depth) throws IOException {
    if (tokens.isExpectedStartArrayToken()) {
      while (tokens.nextToken() != JsonToken.END_ARRAY) {
        value(depth);
      }
    } else if (!tokens.isExpectedStartObjectToken()) {
      throw notAnObject(depth);
    } else if (depth == keySteps.size()) {
      onRecord.read(parser);
    } else {
      wrapper(depth);
    }
  }

  private void wrapper(int depth) throws IOException {
    Location start = parser.get();
    FieldPath step = keySteps.get(depth);
    List<String> otherKeys = new ArrayList<>();
    boolean found = false;
    for (String key = tokens.nextFieldName(); key != null; key = tokens.nextFieldName()) {
      tokens.nextToken();
      if (key.equals(step.key())) {
        found = true;
        value(depth + 1);
      } else {
        tokens.skipChildren();
        if (otherKeys.size() < KEYS_SHOWN) {
          otherKeys.add(Excerpt.of(key));
        }
      }
    }
    if (!found) {
      String reason = "it lacks " + step + (otherKeys.isEmpty() ? "" : ", and has " + otherKeys);
      throw parser.refusal(Problem.ROOT_MISSING, root, start, reason);
    }
  }

  private Refusal notAnObject(int depth) throws IOException {
    if (depth == 0) {
      return parser.refusal(Problem.NOT_A_RECORD, parser.get(), parser.describeValue());
    }
    String reason =
        keySteps.get(depth - 1) + " holds " + parser.describeValue() + ", not an object";
    return parser.refusal(Problem.ROOT_MISSING, root, parser.get(), reason);
  }
}
