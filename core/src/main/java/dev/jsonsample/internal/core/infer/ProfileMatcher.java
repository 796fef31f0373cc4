package dev.jsonsample.internal.core.infer;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Key;
import dev.jsonsample.internal.core.json.parse.KeyMatcher;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.value.Digits;
import org.jspecify.annotations.Nullable;

/**
 * The fast path of profiling: checks the syntax of a record, and tells whether a {@link
 * ValueProfile} already has each of its keys and kinds. Nearly every record of real data adds
 * nothing, and only the others need the {@link JsonProfiler}.
 *
 * <p>It follows the profile through a tree of {@link MatcherNode}s, which predict keys. It changes
 * nothing, so a record that turns out to be malformed leaves no trace.
 */
public final class ProfileMatcher {
  private final JsonCursor in;
  private final ScalarKinds scalars;
  private final ValueSkipper skipper;
  private final MatcherNode root;

  private boolean covered;

  /** Prepares for the records of a profile: objects, or arrays of values by position. */
  public ProfileMatcher(JsonCursor in, boolean inferTemporal, ValueProfile records) {
    this.in = in;
    this.scalars = new ScalarKinds(in, inferTemporal);
    this.skipper = new ValueSkipper(in);
    this.root = new MatcherNode(records, in);
  }

  /**
   * Passes the record at the cursor, and returns whether the profile covers it.
   *
   * @throws SyntaxError if it is malformed or cut off
   */
  public boolean covers() {
    covered = true;
    in.startRecord();
    if (in.peek() == '{') {
      passContainer(root, 0);
    } else {
      note(root, Kind.ARRAY);
      int position = 0;
      for (boolean more = in.enter(']'); more; more = in.nextItem(']')) {
        passOrSkip(root.atPosition(position++), 1);
      }
    }
    return covered;
  }

  private void passOrSkip(@Nullable MatcherNode node, int depth) {
    if (node == null) {
      covered = false;
      in.peekToken();
      skipper.skip(depth);
    } else {
      pass(node, depth);
    }
  }

  /** Text and plain integers, the commonest values, are tried first and with no call. */
  private void pass(MatcherNode node, int depth) {
    byte first = in.peekToken();
    if (first == '"' && node.profile.has(Kind.TEXT)) {
      Strings.skip(in);
      return;
    }
    if ((first | 0x20) == '{') { // The two opening brackets differ in one bit.
      passContainer(node, depth);
      return;
    }
    int digits =
        node.profile.has(Kind.INTEGER) ? Digits.plainIntegerLength(in.bytes(), in.position()) : 0;
    if (digits > 0) {
      in.moveTo(in.position() + digits);
    } else {
      passScalar(node);
    }
  }

  private void passScalar(MatcherNode node) {
    Kind kind = scalars.pass(/* hasText= */ false);
    note(node, kind);
    if (kind == Kind.DECIMAL_INTEGER && scalars.digits() > node.profile.decimalDigits()) {
      covered = false;
    }
  }

  private void passContainer(MatcherNode node, int depth) {
    if (depth >= JsonProfiler.MAX_LEVELS) {
      passOrSkip(null, depth);
    } else if (in.peek() == '{') {
      note(node, Kind.OBJECT);
      KeyMatcher keys = node.keys();
      for (Key key = keys.next(keys.opening()); key != null; key = keys.next(key)) {
        passOrSkip(node.atKey(key), depth + 1);
      }
    } else {
      note(node, Kind.ARRAY);
      MatcherNode elements = node.elements();
      for (boolean more = in.enter(']'); more; more = in.nextItem(']')) {
        passOrSkip(elements, depth + 1);
      }
    }
  }

  private void note(MatcherNode node, Kind kind) {
    covered &= node.profile.has(kind);
  }
}
