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
 * The fast path of profiling: checks the syntax of a record, counts its values, and tells whether a
 * {@link ValueProfile} already has each of its keys and kinds. Nearly every record of real data
 * adds nothing, and only the others need the {@link JsonProfiler}.
 *
 * <p>It follows the profile through a tree of {@link MatcherNode}s, which predict keys. Nothing but
 * counts is ever changed here, so a record that turns out to be malformed leaves no trace once
 * {@link #uncount} has run.
 */
public final class ProfileMatcher {
  private final JsonCursor in;
  private final ScalarKinds scalars;
  private final ValueSkipper skipper;
  private final MatcherNode root;

  /** What each value adds to its count: one, or minus one to take a record back. */
  private int step;

  private boolean covered;

  /** Prepares for the records of a profile: objects, or arrays of values by position. */
  public ProfileMatcher(JsonCursor in, boolean inferTemporal, ValueProfile records) {
    this.in = in;
    this.scalars = new ScalarKinds(in, inferTemporal);
    this.skipper = new ValueSkipper(in);
    this.root = new MatcherNode(records, in);
  }

  /**
   * Passes the record at the cursor, counts its values, and returns whether the profile covers it.
   *
   * @throws SyntaxError if it is malformed or cut off, with the values before that counted
   */
  public boolean count() {
    return walk(1);
  }

  /** Takes back the last {@link #count}, from the same place. The profile must not have changed. */
  public void uncount() {
    try {
      walk(-1);
    } catch (SyntaxError expected) {
      // It stopped where the count did.
    }
  }

  private boolean walk(int countStep) {
    step = countStep;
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
      node.profile.addCount(step);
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
      node.profile.addCount(step);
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
    node.profile.addCount(kind == Kind.NULL ? 0 : step);
  }
}
