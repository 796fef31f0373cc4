package dev.jsonsample.internal.source.csv;

import static java.util.stream.Collectors.toMap;

import dev.jsonsample.internal.core.csv.bind.RowDecoder;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.Mode;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Turns the rows of one table into Spark's rows, with the columns that a query asks for. */
final class RowConverter {
  private static final int SIDE_COLUMN = -1;

  /** For each column of the output, its index among those that files fill. */
  private final int[] sources;

  private final BadRowPolicy policy;
  private final RowDecoder decoder;
  private final GenericInternalRow output;

  /**
   * Binds the table.
   *
   * @param origin what messages call the table's file
   * @param folderColumns the columns that partition folders fill, whatever the file has for them
   */
  RowConverter(
      CsvRead read, Table table, String origin, StructType required, List<String> folderColumns) {
    List<StructField> fields = read.fieldsInFiles();
    Map<String, Integer> indices =
        IntStream.range(0, fields.size()).boxed().collect(toMap(i -> fields.get(i).name(), i -> i));
    sources =
        Arrays.stream(required.fieldNames())
            .mapToInt(name -> indices.getOrDefault(name, SIDE_COLUMN))
            .toArray();
    output = new GenericInternalRow(sources.length);
    TableBinding binding = new TableBinding(read.columns(), table, read.csvOptions());
    policy = policyOf(read.mode(), binding, origin, folderColumns);
    // What the side column says of a row must not depend on the other columns of the query.
    boolean decodesAll = Arrays.stream(sources).anyMatch(source -> source == SIDE_COLUMN);
    decoder =
        decodesAll ? new RowDecoder(binding, policy) : new RowDecoder(binding, sources, policy);
  }

  private static BadRowPolicy policyOf(
      Mode mode, TableBinding binding, String origin, List<String> folderColumns) {
    switch (mode) {
      case RESCUE:
        return new Rescuing(binding, folderColumns);
      case PERMISSIVE:
      case DROPMALFORMED:
        return new Tolerating(mode);
      default:
        return new Failing(binding, origin);
    }
  }

  /** The row, which the next call writes over, or null if the mode drops it. */
  @Nullable InternalRow convert(Row row) {
    policy.startRow();
    @Nullable Object[] values = decoder.decode(row);
    if (policy.dropsRow()) {
      return null;
    }
    boolean keepsCells = policy.keepsCells();
    for (int i = 0; i < sources.length; i++) {
      if (sources[i] == SIDE_COLUMN) {
        output.update(i, UTF8String.fromString(policy.sideText(row)));
      } else {
        output.update(i, keepsCells ? toCatalyst(values[sources[i]]) : null);
      }
    }
    return output;
  }

  private static @Nullable Object toCatalyst(@Nullable Object value) {
    if (value instanceof String) {
      return UTF8String.fromString((String) value);
    }
    return value instanceof BigDecimal ? Decimal.apply((BigDecimal) value) : value;
  }
}
