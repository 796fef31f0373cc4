package dev.jsonsample.internal.core.json.read;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.ReadProblem;
import dev.jsonsample.internal.core.text.Excerpt;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Refuses a JSON file whose first records have keys, but none of the schema's, so that each would
 * be a row of nulls: it is the wrong file, or needs a {@code root}. The check stops at the first
 * key that the schema has, which is normally the file's first key.
 */
public final class KeyCheck {
  private static final int RECORDS_CHECKED = 100;
  private static final int KEYS_SHOWN = 8;

  private final RecordPlan plan;
  private final JsonCursor in;
  private final ValueSkipper skipper;
  private final RecordScanner scanner;
  private final Set<String> otherKeys = new LinkedHashSet<>();
  private boolean matched;

  private KeyCheck(RecordPlan plan, InputWindow window, Layout layout) {
    this.plan = plan;
    this.in = layout.newCursor();
    this.skipper = new ValueSkipper(in);
    this.scanner = plan.newScanner(window, in, layout, this::readKeys);
  }

  /**
   * Checks the file at whose start the window stands, and leaves the window further on.
   *
   * @throws ReadException if it is a file of other records
   */
  public static void check(RecordPlan plan, InputWindow window, Layout layout, String file)
      throws IOException {
    Optional<String> reason = reasonToRefuse(plan, window, layout);
    if (reason.isPresent()) {
      throw new ReadException(
          ReadProblem.ofInput(window.origin().file(), "Cannot read " + file + ": " + reason.get()));
    }
  }

  /** The same check, which gives the sentences that follow the file's name in a message. */
  public static Optional<String> reasonToRefuse(RecordPlan plan, InputWindow window, Layout layout)
      throws IOException {
    KeyCheck check = new KeyCheck(plan, window, layout);
    return check.fails()
        ? Optional.of(check.reason(window.origin().takesOptions()))
        : Optional.empty();
  }

  /** The same check, for a caller with a message of its own. */
  public static boolean findsOnlyOtherKeys(RecordPlan plan, InputWindow window, Layout layout)
      throws IOException {
    return new KeyCheck(plan, window, layout).fails();
  }

  private boolean fails() throws IOException {
    readFirstRecords();
    return !matched && !otherKeys.isEmpty();
  }

  private void readFirstRecords() throws IOException {
    scanner.start(Long.MAX_VALUE);
    for (int count = 0; count < RECORDS_CHECKED && !matched; count++) {
      RecordScanner.Event event = scanner.next();
      if (event == RecordScanner.Event.DAMAGE && !plan.options().mode().fails()) {
        scanner.skipDamage();
      } else if (event != RecordScanner.Event.RECORD) {
        // A syntax error that fails the read says more than this check would.
        matched |= event == RecordScanner.Event.DAMAGE;
        return;
      }
    }
  }

  private void readKeys() {
    matched = in.peek() == '[';
    in.startRecord();
    for (boolean more = !matched && in.enter('}'); more; more = !matched && in.nextItem('}')) {
      String key = Spans.toString(in, Strings.readKey(in));
      matched = plan.keys().contains(key);
      if (!matched) {
        if (otherKeys.size() <= KEYS_SHOWN) {
          otherKeys.add(Excerpt.shorten(key));
        }
        skipper.skip(1);
      }
    }
  }

  private String reason(boolean takesOptions) {
    String override =
        " To read it all the same, set the option `" + JsonOptions.CHECK_KEYS + "` to false.";
    return "its first records have the keys "
        + list(otherKeys)
        + ", but none of the schema's: "
        + list(plan.keys())
        + ". If the records are inside a wrapper, name their path in `root`. If the file holds"
        + " other data, leave it out."
        + (takesOptions ? override : "");
  }

  private static String list(Set<String> keys) {
    return keys.stream().limit(KEYS_SHOWN).map(Excerpt::of).collect(joining(", "))
        + (keys.size() > KEYS_SHOWN ? " and more" : "");
  }
}
