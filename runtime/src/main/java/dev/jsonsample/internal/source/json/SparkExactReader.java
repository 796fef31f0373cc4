package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.read.LineItems;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.spark.filter.RecordFilter;
import dev.jsonsample.internal.spark.json.SparkLineParser;
import dev.jsonsample.internal.spark.row.UnsafeRowSink;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON under one of Spark's modes, such as PERMISSIVE: gives the rows that Spark's JSON
 * source would, plus the valid records that Spark loses. Our decoder takes each clean record: one
 * that is well formed, fits, and holds nothing that Spark may read differently. Anything else goes
 * to Spark's own parser, whose handling of bad input is not worth imitating. That parser gets the
 * whole line or, if the line has several records, one of its items.
 *
 * <p>In the document layout, the whole input is one line.
 */
final class SparkExactReader implements JsonRowReader {
  /** Jackson refuses a string of more characters than this. */
  private static final int SPARK_MAX_STRING_LENGTH = 20_000_000;

  private final InputWindow window;
  private final boolean byLine;
  private final JsonCursor in;
  private final RecordDecoder decoder;
  private final UnsafeRowSink sink;
  private final RecordFilter filter;
  private final LineItems items;
  private final ReadCounts counts;
  private final SparkLineParser sparksParser;
  private final Queue<UnsafeRow> sparksRows = new ArrayDeque<>();

  private long lastLineStart;
  private int lineEnd;
  private boolean hasLine;
  private boolean hasItems;

  /** Whether the last row came from our decoder. */
  private boolean decoded;

  SparkExactReader(ReadPlan plan, InputWindow window, Layout layout, ReadCounts counts) {
    this.counts = counts;
    this.window = window;
    this.byLine = layout == Layout.LINES;
    this.in = layout.newCursor();
    this.decoder = plan.newDecoder(in);
    this.sink = plan.newSink(decoder);
    this.filter = plan.newFilter(decoder);
    this.items = new LineItems(plan.records(), in, layout, decoder::read);
    this.sparksParser =
        new SparkLineParser(plan.columns(), plan.options(), plan.filters(), !byLine, counts);
  }

  @Override
  public void start(long lastLineStart) {
    this.lastLineStart = lastLineStart;
    window.use(in);
    sparksRows.clear();
    hasLine = true;
    hasItems = false;
    if (byLine) {
      window.skipByteOrderMark();
    }
  }

  @Override
  public @Nullable UnsafeRow next() throws IOException {
    decoded = false;
    while (!decoded && sparksRows.isEmpty() && hasLine) {
      if (hasItems ? readItem() : readLine()) {
        counts.read++;
        decoded = filter.keeps();
      }
    }
    return decoded ? sink.row() : sparksRows.poll();
  }

  @Override
  public boolean isAbsent(int column) {
    return decoded && decoder.isAbsent(column);
  }

  /** Returns whether the line is one clean record, which is then on the tape. */
  private boolean readLine() throws IOException {
    int start = window.keepThrough(byLine, in.position());
    lineEnd = in.position();
    in.moveTo(start);
    byte first = in.peekToken();
    if (in.position() == lineEnd || (first == '{' && decodeLine(start))) {
      endLine();
      return first == '{';
    }
    items.open(window, start, lineEnd);
    hasItems = items.hasRecordAtRisk();
    items.restart();
    if (!hasItems && first == '[') {
      hasItems = !items.next() || isCleanItem(); // An array of one clean record, or of none.
      items.restart();
    }
    if (!hasItems) {
      sparksParser.parse(window.bytes(), start, lineEnd, sparksRows);
      endLine();
    }
    return false;
  }

  private boolean decodeLine(int start) {
    try {
      decoder.read();
      in.peekToken();
      return in.position() == lineEnd && isClean(lineEnd - start);
    } catch (SyntaxError malformed) {
      return false;
    }
  }

  /** Returns whether the line's next item is a clean record, which is then on the tape. */
  private boolean readItem() throws IOException {
    if (!items.next()) {
      endLine();
      return false;
    }
    if (!isCleanItem()) {
      sparksParser.parse(items.bytes(), items.start(), items.end(), sparksRows);
      return false;
    }
    return true;
  }

  private boolean isCleanItem() {
    if (!items.isWellFormed()) {
      return false;
    }
    // Spark has no reading of a record that is an array, so ours cannot differ from it.
    boolean positional = items.bytes()[items.start()] == '[';
    return positional ? decoder.violations().isEmpty() : isClean(items.end() - items.start());
  }

  private boolean isClean(int length) {
    return decoder.violations().isEmpty()
        && !in.sparkMayDiffer()
        && length <= SPARK_MAX_STRING_LENGTH;
  }

  private void endLine() {
    hasItems = false;
    in.pointTo(window.bytes(), lineEnd, window.limit());
    hasLine = window.startNextLine(lastLineStart);
  }
}
