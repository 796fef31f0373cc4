package dev.jsonsample.internal.spark.json;

import dev.jsonsample.internal.spark.CallTarget;
import dev.jsonsample.internal.spark.MethodCalls;
import dev.jsonsample.internal.spark.SessionColumns;
import dev.jsonsample.internal.spark.files.ReaderPool;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Runs a JSON parser on each value of a text column, under the settings of the session that runs
 * the query. Spark's generated code finds {@link #record} and {@link #records} by name.
 */
public final class ParserCall extends CallTarget {
  private static final long serialVersionUID = 1;

  /** Parses UTF-8 text, on one thread. */
  public interface Parser {
    @Nullable UnsafeRow record(ByteBuffer text) throws IOException;

    List<UnsafeRow> records(ByteBuffer text) throws IOException;
  }

  /** Makes parsers. Spark takes two calls for the same expression if their factories are equal. */
  public interface Factory extends Serializable {
    Parser create(String sessionZone, String sessionCorruptColumn);
  }

  private final Factory factory;
  private final ReaderPool<SessionParser> pool = new ReaderPool<>();

  private ParserCall(Factory factory) {
    super(factory, "jsonsample");
    this.factory = factory;
  }

  /** The result of the method of this name, for each value of a text column. */
  public static Column of(Factory factory, String method, DataType result, Column text) {
    return MethodCalls.call(
        new ParserCall(factory),
        method,
        result,
        text,
        SessionColumns.timeZone(),
        SessionColumns.corruptRecordColumn());
  }

  public @Nullable InternalRow record(UTF8String text, UTF8String zone, UTF8String corruptColumn)
      throws IOException {
    SessionParser taken = take(zone, corruptColumn);
    InternalRow row = taken.parser.record(text.getByteBuffer());
    pool.giveBack(taken);
    return row;
  }

  public ArrayData records(UTF8String text, UTF8String zone, UTF8String corruptColumn)
      throws IOException {
    SessionParser taken = take(zone, corruptColumn);
    Object[] rows = taken.parser.records(text.getByteBuffer()).toArray();
    pool.giveBack(taken);
    return new GenericArrayData(rows);
  }

  /** On the driver, one column can serve several sessions in turn. */
  private SessionParser take(UTF8String zone, UTF8String corruptColumn) {
    SessionParser last = pool.takeOr(() -> new SessionParser(zone, corruptColumn));
    return last.zone.equals(zone) && last.corruptColumn.equals(corruptColumn)
        ? last
        : new SessionParser(zone, corruptColumn);
  }

  /** A parser, and the settings that it was made for. */
  private final class SessionParser {
    final UTF8String zone;
    final UTF8String corruptColumn;
    final Parser parser;

    SessionParser(UTF8String zone, UTF8String corruptColumn) {
      this.zone = zone.copy();
      this.corruptColumn = corruptColumn.copy();
      this.parser = factory.create(zone.toString(), corruptColumn.toString());
    }
  }
}
