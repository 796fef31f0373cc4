package dev.jsonsample.internal.json.decode;

import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.json.parse.JsonCursor;
import dev.jsonsample.internal.json.parse.KeyMatcher;
import dev.jsonsample.internal.json.parse.Spans;
import dev.jsonsample.internal.rules.schema.FieldPath;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * Decodes records, one at a time and on one thread: {@link #read} a record, look at its {@link
 * #findings}, and take its {@link #row}. The input must stay in place until then.
 */
public final class RecordDecoder {
  /** For a row that has no note column. */
  public static final int NO_NOTE = -1;

  private final Workspace work;
  private final StructDecoder root;
  private final Map<FieldPath, KeyMatcher> matchers;
  private final int noteColumn;
  private final UnsafeRow row;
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
      List<StructField> fields,
      int columnCount,
      int noteColumn,
      TimeSettings times,
      Findings.Detail detail) {
    this.work = new Workspace(in, detail);
    DecoderFactory factory = new DecoderFactory(work, times);
    this.root = factory.struct(fields, columnCount, noteColumn, Place.root());
    this.matchers = factory.matchers;
    this.noteColumn = noteColumn;
    this.row = new UnsafeRow(columnCount);
  }

  /** A type in this one, or this one itself, that no decoder reads. */
  public static Optional<DataType> unsupportedTypeIn(DataType type) {
    if (!DecoderFactory.supports(type)) {
      return Optional.of(type);
    }
    if (type instanceof ArrayType) {
      return unsupportedTypeIn(((ArrayType) type).elementType());
    }
    if (type instanceof MapType) {
      return unsupportedTypeIn(((MapType) type).valueType());
    }
    if (!(type instanceof StructType)) {
      return Optional.empty();
    }
    return Arrays.stream(((StructType) type).fields())
        .flatMap(field -> unsupportedTypeIn(field.dataType()).stream())
        .findFirst();
  }

  /**
   * Reads the object whose opening brace is at the cursor.
   *
   * @throws dev.jsonsample.internal.json.parse.SyntaxError if it is malformed or cut off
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
  public List<Finding> findings() {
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

  /** The current record as a row, which is valid until the next call. */
  public UnsafeRow row() {
    RowWriter out = work.out;
    out.truncate(0);
    root.write(entry, 0);
    row.pointTo(out.bytes(), out.size());
    return row;
  }
}
