package dev.jsonsample.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.RowProjector;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.TableFinder;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.spark.CatalystRows;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.row.FlatRowWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.StructType;

/**
 * A Jazzer target. CONTRIBUTING.md says how to run it. The first {@link #SETTINGS} bytes of an
 * input choose how to read, and the rest are the rows of a file.
 */
public final class ParserFuzzer {
  static final int SETTINGS = 4;

  private static final StructType SCHEMA =
      StructType.fromDDL(
          "s STRING, l BIGINT, d DOUBLE, t TIMESTAMP, b BOOLEAN, y TINYINT, f FLOAT, c DECIMAL(9,2),"
              + " w DECIMAL(38,6), e DATE, n TIMESTAMP_NTZ, x BINARY, error STRING");

  private static final int ERROR = SCHEMA.size() - 1;
  private static final List<Field> COLUMNS =
      Arrays.stream(SCHEMA.fields(), 0, ERROR)
          .map(SparkTypes::fieldOf)
          .collect(Collectors.toList());

  private static final List<Query> QUERIES =
      List.of(
          new Query(IntStream.rangeClosed(0, ERROR).toArray()),
          new Query(8, 1, 0),
          new Query(2, ERROR),
          new Query());

  /** Each is switched on by one bit. */
  private static final List<Map<String, String>> OPTIONS =
      List.of(
          Map.of("delimiter", ";", "numberStyle", "1.234,5"),
          Map.of("delimiter", "\t"),
          Map.of("escape", "\\"),
          Map.of("escape", ""),
          Map.of("ignoreLeadingWhiteSpace", "false"),
          Map.of("ignoreTrailingWhiteSpace", "false"),
          Map.of("keepEmptyText", "true", "comment", "#"),
          Map.of("nullValues", "NA\n0\n\"x"),
          Map.of("dateFormat", "d.M.yy", "timestampFormat", "MMM d yyyy h:mm:ss.SSS aXXX"),
          Map.of("encoding", "windows-1252"),
          Map.of("maxRecordBytes", "90"));

  private final CsvOptions options;
  private final Mode mode;
  private final Query query;
  private final List<Field> columns = new ArrayList<>(COLUMNS);
  private final int piece;
  private final int head;
  private final byte[] file;

  private ParserFuzzer(byte[] input) {
    int bits = Byte.toUnsignedInt(input[0]) | Byte.toUnsignedInt(input[1]) << 8;
    Map<String, String> given =
        new HashMap<>(Map.of("delimiter", ",", "timeZone", CellOracle.ZONE.getId()));
    IntStream.range(0, OPTIONS.size())
        .filter(i -> (bits >> i & 1) != 0)
        .forEach(i -> given.putAll(OPTIONS.get(i)));
    options = new CsvOptions(given);
    columns.set(1, columns.get(1).with(FieldRule.REQUIRED, (bits >> OPTIONS.size() & 1) != 0));
    mode = List.of(Mode.RESCUE, Mode.PERMISSIVE, Mode.DROPMALFORMED, Mode.STRICT).get(input[2] & 3);
    query = QUERIES.get(input[2] >> 2 & 3);
    piece = 256 - Byte.toUnsignedInt(input[3]);
    // The header may have a column that the schema lacks. A split seeks only past the file's head,
    // and only if rows are limited to less than the input; else a head would just cost time.
    String header =
        String.join(",", TableBinding.namesOf(COLUMNS)) + ((input[2] & 16) == 0 ? "" : ",u");
    String top =
        header
            + "\n"
            + "a,1\n".repeat(given.containsKey("maxRecordBytes") ? TableFinder.HEAD_ROWS : 1);
    head = top.length();
    file =
        Arrays.copyOf(
            top.replace(",", options.delimiter()).getBytes(UTF_8), head + input.length - SETTINGS);
    System.arraycopy(input, SETTINGS, file, head, input.length - SETTINGS);
  }

  /**
   * The fast path gives the rows and the failure that the general one gives, in the very bytes that
   * Spark writes, and also in two splits. Each cell that it converts has the JDK's value.
   */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (input.length >= SETTINGS) {
      new ParserFuzzer(input).check();
      CellOracle.checkEachCellOf(new String(input, SETTINGS, input.length - SETTINGS, UTF_8));
    }
  }

  private void check() throws IOException {
    List<Object> general = read(head, file.length, false);
    assertThat(read(head, file.length, true)).isEqualTo(general);

    // A failure names a line or a byte, by where its split starts.
    if (general.stream().noneMatch(String.class::isInstance)) {
      int middle = head + (file.length - head) * piece / 257;
      List<Object> inSplits = read(head, middle, true);
      inSplits.addAll(read(middle, file.length, true));
      assertThat(inSplits).isEqualTo(general);
    }
  }

  /** The rows of a split, and then the message of its failure, if it has one. */
  private List<Object> read(int start, int end, boolean fast) throws IOException {
    List<Object> rows = new ArrayList<>();
    try {
      TableReader reader =
          TableReader.ofSplit(this::from, start, end, options, TableBinding.namesOf(columns));
      RowProjector projector =
          new RowProjector(
              new TableBinding(columns, reader.table()), query.outputs, mode, "", List.of());
      if (fast) {
        while (projector.next(reader, query.ours)) {
          rows.add(query.ours.row().copy());
        }
      } else {
        for (Object[] values; (values = projector.next(reader)) != null; ) {
          rows.add(query.sparks.apply(values).copy());
        }
      }
    } catch (ReadException failure) {
      rows.add(failure.getMessage());
    }
    return rows;
  }

  /** In pieces, so that a buffer may end anywhere. */
  private InputStream from(long offset) {
    return new ByteArrayInputStream(file, (int) offset, file.length) {
      @Override
      public synchronized int read(byte[] target, int at, int length) {
        return super.read(target, at, Math.min(length, piece));
      }
    };
  }

  /** The columns that are read, with our writer of their rows and Spark's. */
  private static final class Query {
    final int[] outputs;
    final FlatRowWriter ours;
    final Function<Object[], UnsafeRow> sparks;

    Query(int... fields) {
      StructType schema = new StructType();
      for (int field : fields) {
        schema = schema.add(SCHEMA.apply(field));
      }
      outputs = IntStream.of(fields).map(i -> i == ERROR ? RowProjector.ERROR_COLUMN : i).toArray();
      ours = new FlatRowWriter(schema);
      sparks = CatalystRows.unsafe(schema);
    }
  }
}
