package dev.jsonsample.internal.core.json.read;

import dev.jsonsample.internal.core.json.decode.Violation;
import dev.jsonsample.internal.core.json.frame.Damage;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.text.Excerpt;

/** Words a bad record as: where it is, what was expected, what was found, and what to do. */
final class ErrorMessages {
  private static final int MAX_PATH_LENGTH = 200;
  private static final String OR_GO_ON =
      " To read on, use rescuing(), which keeps such data, or set the option `mode`.";

  private final InputWindow window;
  private final Layout layout;

  ErrorMessages(InputWindow window, Layout layout) {
    this.window = window;
    this.layout = layout;
  }

  String of(Violation finding) {
    boolean missing = finding.kind() == Violation.Kind.MISSING;
    boolean absent = finding.start() == finding.end();
    return message(
        window.offsetOf(finding.start()),
        finding.exactPath(),
        "expected "
            + finding.expected()
            + (missing ? ", which is required," : "")
            + " but found "
            + (absent
                ? "no such key"
                : Damage.excerpt(window.bytes(), finding.start(), finding.end())),
        missing
            ? "Mend the data, or drop `required` from the field's hint."
            : "Add such a record to the sample, or give "
                + finding.path()
                + " another type or format with a @Hint.");
  }

  String of(Damage damage) {
    boolean mayGoOn = layout == Layout.LINES && damage.found().startsWith("the end of");
    String remedy =
        damage.remedy() + (mayGoOn ? " If records span lines, set the option `multiLine`." : "");
    return message(damage.offset(), damage.path(), damage.problem(), remedy);
  }

  private String message(long offset, String path, String problem, String remedy) {
    return "Cannot read "
        + window.origin().describe(offset)
        + (path.isEmpty()
            ? ""
            : ", at " + Excerpt.printable(Excerpt.shorten(path, MAX_PATH_LENGTH)))
        + ": "
        + problem
        + ". "
        + remedy
        + OR_GO_ON;
  }
}
