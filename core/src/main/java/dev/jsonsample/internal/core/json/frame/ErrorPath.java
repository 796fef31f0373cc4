package dev.jsonsample.internal.core.json.frame;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the field path of a JSON syntax error by walking the record again: skipping keeps none. */
final class ErrorPath {
  private final JsonCursor in = new JsonCursor(true);

  /** The steps that lead to the cursor, one for each open object or array. */
  private final List<Step> steps = new ArrayList<>();

  private ErrorPath() {}

  /** The path at an index in the value that starts at another, and is valid JSON between them. */
  static String of(byte[] bytes, int valueStart, int error) {
    ErrorPath path = new ErrorPath();
    path.in.pointTo(bytes, valueStart, error);
    do {
      path.passToken(error);
    } while (!path.steps.isEmpty() && path.in.position() < error);
    String text = path.steps.stream().map(Step::toString).collect(joining());
    return text.startsWith(".") ? text.substring(1) : text;
  }

  private void passToken(int error) {
    byte token = in.position() < error ? in.peek() : 0;
    if (token == '{' || token == '[') {
      steps.add(new Step(token == '['));
    } else if (!steps.isEmpty()) {
      Step last = steps.get(steps.size() - 1);
      if (token == '"') {
        passString(last, error);
        return;
      }
      if (token == '}' || token == ']') {
        steps.remove(steps.size() - 1);
      } else if (token == ',') {
        last.index++;
        last.key = null;
      }
    }
    in.advance();
  }

  private void passString(Step last, int error) {
    int start = in.position();
    try {
      Strings.skip(in);
    } catch (SyntaxError insideThisString) {
      in.moveTo(error);
      return;
    }
    if (!last.inArray && last.key == null) {
      in.moveTo(start);
      in.startRecord();
      last.key = Spans.toString(in, Strings.read(in));
    }
  }

  private static final class Step {
    final boolean inArray;
    int index;
    @Nullable String key;

    Step(boolean inArray) {
      this.inArray = inArray;
    }

    @Override
    public String toString() {
      return inArray ? "[" + index + "]" : key == null ? "" : "." + FieldPath.quoteIfNeeded(key);
    }
  }
}
