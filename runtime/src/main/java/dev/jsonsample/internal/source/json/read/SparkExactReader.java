package dev.jsonsample.internal.source.json.read;

import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.spark.json.SparkLineParser;
import dev.jsonsample.internal.spark.row.UnsafeRowSink;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;

/**
 * Gives exactly the rows of Spark's JSON source. Our decoder takes each line that it is sure of:
 * one that is well formed, fits, and holds nothing that Spark may read differently. Any other line
 * goes to Spark's own parser, whose ways with bad input are not worth imitating.
 *
 * <p>In the document layout, the whole input is one such line.
 */
final class SparkExactReader implements JsonRowReader {
  /** Jackson refuses a string of more characters than this. */
  private static final int SPARK_MAX_STRING_LENGTH = 20_000_000;

  private final InputWindow window;
  private final boolean byLine;
  private final JsonCursor in;
  private final RecordDecoder decoder;
  private final UnsafeRowSink sink;
  private final SparkLineParser sparksParser;
  private final Queue<UnsafeRow> waiting = new ArrayDeque<>();
  private long lastLineStart;
  private boolean hasLine;

  SparkExactReader(ReadPlan plan, InputWindow window, Layout layout) {
    this.window = window;
    this.byLine = layout == Layout.LINES;
    this.in = layout.newCursor();
    this.decoder = plan.newDecoder(in);
    this.sink = new UnsafeRowSink(decoder.tape(), plan.columns().size());
    this.sparksParser =
        new SparkLineParser(plan.columns(), plan.options(), plan.filters(), !byLine);
  }

  @Override
  public void start(long lastLineStart) {
    this.lastLineStart = lastLineStart;
    window.use(in);
    waiting.clear();
    hasLine = true;
    if (byLine) {
      window.skipByteOrderMark();
    }
  }

  @Override
  public @Nullable UnsafeRow next() throws IOException {
    while (waiting.isEmpty() && hasLine) {
      int start = window.keepThrough(byLine, in.position());
      int end = in.position();
      in.moveTo(start);
      if (end - start > SPARK_MAX_STRING_LENGTH || !decodeSurely(end)) {
        waiting.clear();
        sparksParser.parse(in.bytes(), start, end, waiting);
      }
      in.moveTo(end);
      hasLine = window.startNextLine(lastLineStart);
    }
    return waiting.poll();
  }

  private boolean decodeSurely(int lineEnd) {
    try {
      byte first = in.peekToken();
      if (first == '{') {
        if (!readSurely()) {
          return false;
        }
        waiting.add(sink.row());
      } else if (first == '[') {
        // One bad element spoils the line, so no row leaves before the last one is read.
        for (boolean more = in.enter(']'); more; more = in.nextItem(']')) {
          if (in.peek() != '{' || !readSurely()) {
            return false;
          }
          waiting.add(sink.row().copy());
        }
      }
      in.peekToken();
      return in.position() == lineEnd;
    } catch (SyntaxError malformed) {
      return false;
    }
  }

  private boolean readSurely() {
    decoder.read();
    return decoder.violations().isEmpty() && !in.sparkMayDiffer();
  }
}
