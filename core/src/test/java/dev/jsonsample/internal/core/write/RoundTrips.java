package dev.jsonsample.internal.core.write;

import dev.jsonsample.internal.core.json.decode.TapeValues;
import dev.jsonsample.internal.core.json.encode.JsonFileEncoder;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.RecordPlan;
import dev.jsonsample.internal.core.json.read.RecordReader;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes records to a file in memory, and reads them from one, as {@link PlainValues} has them. */
public final class RoundTrips {
  private RoundTrips() {}

  public static byte[] write(FileEncoder encoder, Struct schema, List<?> records) {
    OutputBuffer out = new OutputBuffer();
    encoder.begin(out);
    records.forEach(record -> encoder.encode(PlainValues.of(schema, record), out));
    encoder.end(out);
    return out.cut(0);
  }

  public static byte[] writeJson(Struct schema, Map<String, String> options, List<?> records) {
    return write(new JsonFileEncoder(schema, new Options(options)), schema, records);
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
}
