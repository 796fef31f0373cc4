package dev.jsonsample.internal.mapping;

import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.RecordPlan;
import dev.jsonsample.internal.core.json.read.RecordReader;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.core.text.Utf8Encoder;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes an object of each record in a window, on one thread. */
final class ObjectCursor {
  final InputWindow window;

  /** For input that comes as a {@code String}. */
  final Utf8Encoder encoder = new Utf8Encoder();

  private final ReadCounts counts = new ReadCounts();
  private final RecordReader records;
  private final ValueMapper mapper;

  ObjectCursor(RecordPlan plan, ValueMapper mapper, InputWindow window, Layout layout) {
    TimeSettings times = new TimeSettings(plan.options().all().zone(), Map.of());
    this.window = window;
    this.records = new RecordReader(plan, times, window, layout, counts);
    this.mapper = mapper;
  }

  /** Starts where the window stands. */
  void start() {
    counts.read = 0;
    records.start(Long.MAX_VALUE);
  }

  /** The records since the start, with those that {@code only} has passed over. */
  long recordsRead() {
    return counts.read;
  }

  /** The next object, or null at the end. */
  @Nullable Object next() throws IOException {
    return records.next() ? mapper.read(records.decoder().tape(), Tape.RECORD) : null;
  }
}
