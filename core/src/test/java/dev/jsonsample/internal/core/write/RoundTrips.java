package dev.jsonsample.internal.core.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.RowProjector;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.encode.CsvEncoder;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.json.decode.TapeValues;
import dev.jsonsample.internal.core.json.encode.JsonFileEncoder;
import dev.jsonsample.internal.core.json.encode.RecordWalker;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.RecordPlan;
import dev.jsonsample.internal.core.json.read.RecordReader;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes records to a file in memory, and reads them from one, as {@link PlainValues} has them. */
public final class RoundTrips {
  private RoundTrips() {}

  public static byte[] write(FileEncoder encoder, Struct schema, List<?> records) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (RecordOutput output = new RecordOutput(encoder, file)) {
      for (Object record : records) {
        output.write(PlainValues.of(schema, record));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  public static byte[] writeJson(Struct schema, Map<String, String> options, List<?> records) {
    return write(
        new JsonFileEncoder(schema, new Options(options), RecordWalker.GENERAL), schema, records);
  }

  public static List<Object> readJson(Struct schema, Map<String, String> given, byte[] file)
      throws IOException {
    Options options = new Options(given);
    RecordPlan plan = new RecordPlan(schema, schema, new JsonOptions(options));
    InputWindow window = new InputWindow(plan.options().maxRecordBytes());
    window.open(new ByteArrayInputStream(file), 0, offset -> "byte " + offset);
    Layout layout = Layout.detect(window);
    window.skipByteOrderMark();
    RecordReader reader =
        new RecordReader(plan, new TimeSettings(options.zone(), Map.of()), window, layout);
    List<Object> records = new ArrayList<>();
    for (reader.start(Long.MAX_VALUE); reader.next(); ) {
      records.add(TapeValues.of(reader.decoder().tape()));
    }
    return records;
  }

  public static byte[] writeCsv(Struct schema, Map<String, String> options, List<?> records) {
    return write(new CsvEncoder(schema, new Options(options)), schema, records);
  }

  public static List<Object> readCsv(Struct schema, Map<String, String> options, byte[] file)
      throws IOException {
    List<Field> columns = schema.fields();
    TableReader rows =
        TableReader.of(
            new ByteArrayInputStream(file), new CsvOptions(options), TableBinding.namesOf(columns));
    int[] all = IntStream.range(0, columns.size()).toArray();
    RowProjector projector =
        new RowProjector(new TableBinding(columns, rows.table()), all, Mode.STRICT, "", List.of());
    List<Object> records = new ArrayList<>();
    for (Object[] cells; (cells = projector.next(rows)) != null; ) {
      Map<String, Object> record = new LinkedHashMap<>();
      for (int i = 0; i < cells.length; i++) {
        if (cells[i] != null) {
          record.put(columns.get(i).key(), plain(cells[i], columns.get(i).type()));
        }
      }
      records.add(record);
    }
    return records;
  }

  private static Object plain(Object cell, Type type) {
    if (type.isTemporal()) {
      return type == Scalar.DATE
          ? LocalDate.ofEpochDay((Integer) cell)
          : Instant.EPOCH.plus((Long) cell, ChronoUnit.MICROS);
    }
    if (type == Scalar.STRING) {
      return UTF_8.decode((ByteBuffer) cell).toString();
    }
    return type == Scalar.BINARY ? Arrays.toString((byte[]) cell) : cell;
  }
}
