package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.infer.JsonProfiler;
import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** What advice about {@code only} needs to know of one well-formed record of a sample. */
final class RecordOutline {
  /** The text of each scalar that a match could name: one that is not null, nor in an array. */
  final Map<FieldPath, String> scalars = new LinkedHashMap<>();

  /** The JSON types found at each watched path. A type is the first byte of one of its values. */
  final Map<FieldPath, Set<Character>> types = new HashMap<>();

  private final JsonCursor in;
  private final ValueSkipper skipper;
  private final Set<FieldPath> watched;
  private final UnaryOperator<FieldPath> watchedAs;

  /**
   * Reads, and moves past, the record at the cursor.
   *
   * @param watchedAs gives the one path that stands for all those of a field in a shared class
   */
  RecordOutline(JsonCursor in, Set<FieldPath> watched, UnaryOperator<FieldPath> watchedAs) {
    this.in = in;
    this.skipper = new ValueSkipper(in);
    this.watched = watched;
    this.watchedAs = watchedAs;
    addItems(FieldPath.ROOT, /* inArray= */ false);
  }

  private void addItems(FieldPath parent, boolean inArray) {
    char close = in.peek() == '{' ? '}' : ']';
    int position = 0;
    for (boolean more = in.enter(close); more; more = in.nextItem(close)) {
      if (close == '}') {
        add(parent.child(Spans.toString(in, Strings.readKey(in))), inArray);
      } else if (parent.isRoot()) {
        add(parent.child(PositionalKeys.of(position++)), inArray);
      } else {
        add(parent.element(), /* inArray= */ true);
      }
    }
  }

  private void add(FieldPath path, boolean inArray) {
    char first = (char) in.peek();
    int start = in.position();
    boolean isContainer = first == '{' || first == '[';
    if (isContainer && path.depth() < JsonProfiler.MAX_LEVELS) {
      addItems(path, inArray);
    } else if (first == '"') {
      scalar(path, Strings.read(in), inArray);
    } else {
      skipper.skip(0);
      scalar(path, Spans.inInput(start, in.position()), inArray || isContainer || first == 'n');
    }
    // As in inference, null and the empty string conflict with nothing.
    boolean isEmptyText = first == '"' && in.position() == start + 2;
    FieldPath field = watchedAs.apply(path);
    if (watched.contains(field) && first != 'n' && !isEmptyText) {
      types.computeIfAbsent(field, unused -> new HashSet<>()).add(typeOf(first));
    }
  }

  private void scalar(FieldPath path, long text, boolean leftOut) {
    if (!leftOut) {
      scalars.put(path, Spans.toString(in, text));
    }
  }

  private static char typeOf(char first) {
    if (first == 't' || first == 'f') {
      return 't';
    }
    return "{[\"".indexOf(first) >= 0 ? first : '0';
  }
}
