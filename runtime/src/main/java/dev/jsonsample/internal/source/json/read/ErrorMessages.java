package dev.jsonsample.internal.source.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import dev.jsonsample.internal.core.json.decode.Violation;
import dev.jsonsample.internal.core.json.frame.Damage;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Utf8;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.io.IOException;

/** Words a bad record as: where it is, what was expected, what was found, and what to do. */
public final class ErrorMessages {
  private static final int EXCERPT_BYTES = 40;
  private static final int MAX_PATH_LENGTH = 200;
  private static final String OR_GO_ON =
      " To read on, use rescuing(), which keeps such data, or set the option `mode`.";

  private final InputWindow window;
  private final JsonCursor in;
  private final Layout layout;

  public ErrorMessages(InputWindow window, JsonCursor in, Layout layout) {
    this.window = window;
    this.in = in;
    this.layout = layout;
  }

  String of(Violation finding) {
    boolean missing = finding.kind() == Violation.Kind.MISSING;
    boolean absent = finding.start() == finding.end();
    return message(
        finding.start(),
        finding.exactPath(),
        "expected "
            + finding.expected()
            + (missing ? ", which is required," : "")
            + " but found "
            + (absent ? "no such key" : excerpt(finding.start(), finding.end())),
        missing
            ? "Mend the data, or drop `required` from the field's hint."
            : "Add such a record to the sample, or give "
                + finding.path()
                + " another type or format with a @Hint.");
  }

  String of(Damage damage) {
    String path = damage.kind() == Damage.Kind.MALFORMED ? pathAt(damage) : "";
    return message(damage.position(), path, problemOf(damage), remedyFor(damage));
  }

  /** What was expected and found. */
  public String problemOf(Damage damage) {
    int at = damage.position();
    String found;
    if (damage.kind() == Damage.Kind.NO_ROOT) {
      found = "an object without them";
    } else if (at == window.limit()) {
      found = "the end of the input";
    } else if (JsonCursor.isLineEnd(in.bytes()[at])) {
      found = "the end of the line";
    } else {
      found = excerpt(at, damage.kind() == Damage.Kind.MALFORMED ? window.limit() : in.position());
    }
    return "expected " + damage.expected() + " but found " + found;
  }

  private String remedyFor(Damage damage) {
    byte found = in.bytes()[damage.position()];
    if (damage.kind() != Damage.Kind.MALFORMED) {
      return "Check that the option `root` leads to the records.";
    }
    if (JsonCursor.isLineEnd(found) || damage.position() == window.limit()) {
      return "The record may be cut off."
          + (layout == Layout.LINES ? " If records span lines, set the option `multiLine`." : "");
    }
    if (found == 0x1F && in.bytes()[damage.position() + 1] == (byte) 0x8B) {
      return "This looks like gzip data, whose file name must end in .gz.";
    }
    // UTF-16 and UTF-32 show as a zero byte, or as their byte-order mark.
    if (damage.expected().equals(Utf8.EXPECTED) || found == 0 || (found & 0xFE) == 0xFE) {
      return window.origin().encodingRemedy();
    }
    return "Mend the data, which must be standard JSON.";
  }

  private String message(int index, String path, String problem, String remedy) {
    String shortPath =
        path.length() > MAX_PATH_LENGTH ? path.substring(0, MAX_PATH_LENGTH) + "..." : path;
    return "Cannot read "
        + window.origin().describe(window.offsetOf(index))
        + (path.isEmpty() ? "" : ", at " + printable(shortPath))
        + ": "
        + problem
        + ". "
        + remedy
        + OR_GO_ON;
  }

  private String excerpt(int start, int end) {
    int length = Math.min(end - start, EXCERPT_BYTES);
    String text = new String(in.bytes(), start, length, UTF_8);
    String firstLine = text.lines().findFirst().orElse("");
    return printable(firstLine) + (length < end - start && firstLine.equals(text) ? "..." : "");
  }

  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}", "\uFFFD");
  }

  /** Skipping keeps no path, so Jackson walks the record again, as far as it is valid. */
  private String pathAt(Damage damage) {
    int length = damage.position() - damage.valueStart();
    String valid = new String(in.bytes(), damage.valueStart(), length, UTF_8);
    JsonStreamContext context = null;
    try (JsonParser parser = new JsonFactory().createParser(valid)) {
      try {
        parser.nextToken();
        parser.skipChildren();
      } finally {
        context = parser.getParsingContext();
      }
    } catch (IOException endOfValidText) {
      return context == null ? "" : pathOf(context);
    }
    return "";
  }

  private static String pathOf(JsonStreamContext innermost) {
    StringBuilder path = new StringBuilder();
    for (JsonStreamContext at = innermost; !at.inRoot(); at = at.getParent()) {
      if (at.inArray()) {
        path.insert(0, "[" + at.getCurrentIndex() + "]");
      } else if (at.getCurrentName() != null) {
        String key = FieldPath.quoteIfNeeded(at.getCurrentName());
        path.insert(0, at.getParent().inRoot() ? key : "." + key);
      }
    }
    return path.toString();
  }
}
