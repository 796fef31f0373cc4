package dev.jsonsample.internal.core.json.decode;

import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.KeyMatcher;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.TextBuffer;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Decodes records, one at a time and on one thread: {@link #read} a record, look at its {@link
 * #findings}, and take its {@link #rowBytes}. The input must stay in place until then.
 */
public final class RecordDecoder {
  /** For a row that has no note column. */
  public static final int NO_NOTE = -1;

  private final Workspace work;
  private final StructDecoder root;
  private final Map<FieldPath, KeyMatcher> matchers;
  private final int noteColumn;

  private int entry;

  /**
   * Builds the decoders.
   *
   * @param fields the row's columns, then any further fields that are read only for their findings
   * @param columnCount how many of the fields are the row's columns
   * @param noteColumn the STRING column that {@link #setNote} fills, and no key does
   */
  public RecordDecoder(
      JsonCursor in,
      List<Field> fields,
      int columnCount,
      int noteColumn,
      TimeSettings times,
      Violations.Detail detail) {
    this.work = new Workspace(in, detail);
    DecoderFactory factory = new DecoderFactory(work, times);
    this.root = factory.struct(fields, columnCount, noteColumn, PathTracker.root());
    this.matchers = factory.matchers;
    this.noteColumn = noteColumn;
  }

  /**
   * Reads the object whose opening brace is at the cursor.
   *
   * @throws dev.jsonsample.internal.core.json.parse.SyntaxError if it is malformed or cut off
   */
  public void read() {
    reset();
    entry = (int) root.read();
  }

  /** Makes the current record one whose columns are all null. */
  public void readNothing() {
    reset();
    entry = root.stageAllNull();
  }

  private void reset() {
    work.in.startRecord();
    work.tape.clear();
    work.findings.list().clear();
  }

  /** What the current record holds that its row does not. */
  public List<Violation> findings() {
    return work.findings.list();
  }

  /** The fields whose keys some record had, even if only with null. */
  public Set<FieldPath> fieldsMet() {
    return matchers.entrySet().stream()
        .flatMap(struct -> struct.getValue().knownKeysMet().map(struct.getKey()::child))
        .collect(toSet());
  }

  /** Gives the note column of the current record this UTF-8 text. */
  public void setNote(byte[] text) {
    int start = work.in.scratch().extend(text.length);
    System.arraycopy(text, 0, work.in.scratch().bytes(), start, text.length);
    root.set(entry, noteColumn, Spans.inScratch(start, start + text.length));
  }

  /** The bytes of the current record's row, which are valid until the next call. */
  public TextBuffer rowBytes() {
    work.out.truncate(0);
    root.write(entry, 0);
    return work.out;
  }
}
