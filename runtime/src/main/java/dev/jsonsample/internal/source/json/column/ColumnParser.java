package dev.jsonsample.internal.source.json.column;

import dev.jsonsample.internal.source.json.read.ReadPlan;
import dev.jsonsample.internal.source.json.read.TextReader;
import dev.jsonsample.internal.spark.files.ReaderPool;
import java.io.IOException;
import java.io.Serializable;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** What Spark's generated code calls for each value. It finds these methods by name. */
public final class ColumnParser implements Serializable {
  private static final long serialVersionUID = 1;

  private final ReadPlan plan;
  private final ReaderPool<TextReader> spare = new ReaderPool<>();

  ColumnParser(ReadPlan plan) {
    this.plan = plan;
  }

  public @Nullable InternalRow record(UTF8String text) throws IOException {
    TextReader reader = spare.takeOr(this::newReader);
    InternalRow row = reader.record(text.getByteBuffer());
    spare.giveBack(reader);
    return row;
  }

  public ArrayData records(UTF8String text) throws IOException {
    TextReader reader = spare.takeOr(this::newReader);
    Object[] rows = reader.records(text.getByteBuffer()).toArray();
    spare.giveBack(reader);
    return new GenericArrayData(rows);
  }

  private TextReader newReader() {
    return new TextReader(plan);
  }

  /** How a query plan shows it. */
  @Override
  public String toString() {
    return "jsonsample";
  }
}
