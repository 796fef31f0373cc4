package dev.jsonsample.internal.spark.write;

import static org.apache.spark.sql.functions.typeof;

import dev.jsonsample.internal.core.json.encode.JsonEncoder;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.spark.CallTarget;
import dev.jsonsample.internal.spark.MethodCalls;
import dev.jsonsample.internal.spark.SessionColumns;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.files.ReaderPool;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * Encodes each value of a struct column as JSON text. Spark's generated code finds {@link #toJson}
 * by name.
 *
 * <p>A column has no type until a query uses it, and a row does not know its own. So the call takes
 * the struct's type as one more argument, a constant that {@code typeof} gives.
 */
public final class ToJsonCall extends CallTarget {
  private static final long serialVersionUID = 1;

  private final Struct record;
  private final ReaderPool<SessionEncoder> pool = new ReaderPool<>();

  private ToJsonCall(Struct record) {
    super(record, "jsonsample");
    this.record = record;
  }

  /** The JSON of a struct whose fields are the record's, by name. A null struct gives null. */
  public static Column of(Struct record, Column struct) {
    Column[] arguments = {struct, typeof(struct), SessionColumns.timeZone()};
    return MethodCalls.call(new ToJsonCall(record), "toJson", DataTypes.StringType, arguments)
        .as("toJson");
  }

  /** It takes any value, so that a column which is no struct gets our error and not Spark's. */
  public UTF8String toJson(Object struct, UTF8String type, UTF8String zone) {
    SessionEncoder taken = pool.takeOr(() -> new SessionEncoder(type, zone));
    if (!taken.type.equals(type) || !taken.zone.equals(zone)) {
      taken = new SessionEncoder(type, zone); // On the driver, one column can serve many queries.
    }
    taken.encoder.encode(taken.values.pointTo((InternalRow) struct), taken.out);
    UTF8String json = UTF8String.fromBytes(taken.out.cut(0));
    pool.giveBack(taken);
    return json;
  }

  private Struct parse(String type) {
    if (type.equals(SparkTypes.columnsOf(record).catalogString())) {
      return record;
    }
    DataType stored = CatalogStrings.parse(type, record);
    if (!(stored instanceof StructType)) {
      throw new IllegalArgumentException(
          "toJson takes a struct, such as struct(\"*\"), but the column is "
              + Excerpt.shorten(stored.sql())
              + ".");
    }
    for (StructField field : ((StructType) stored).fields()) {
      if (record.fields().stream().map(Field::column).noneMatch(field.name()::equalsIgnoreCase)) {
        continue;
      }
      if (SparkTypes.unsupportedIn(field.dataType()).isPresent()) {
        throw new IllegalArgumentException(
            String.format(
                "Cannot write %s, which is %s. Cast it.", field.name(), field.dataType().sql()));
      }
    }
    return SparkTypes.structOf((StructType) stored);
  }

  /** An encoder, with its buffer and the arguments that it was made for. */
  private final class SessionEncoder {
    final UTF8String type;
    final UTF8String zone;
    final JsonEncoder encoder;
    final RowValues values;
    final OutputBuffer out = new OutputBuffer();

    SessionEncoder(UTF8String type, UTF8String zone) {
      this.type = type.copy();
      this.zone = zone.copy();
      this.encoder =
          new JsonEncoder(record, new Options(Map.of(Options.TIME_ZONE, zone.toString())).zone());
      this.values = RowValues.of(record, parse(type.toString()));
    }
  }
}
