package dev.jsonsample.internal.mapping;

import dev.jsonsample.internal.core.gzip.GunzipStream;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.KeyCheck;
import dev.jsonsample.internal.core.json.read.RecordPlan;
import dev.jsonsample.internal.core.read.LineCounter;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.schema.Struct;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Reads JSON in any layout as a lazy stream of generated objects. Threads may share it. */
public final class ObjectStreams {
  private final RecordPlan plan;
  private final ValueMapper mapper;

  public ObjectStreams(Struct record, Options options, ValueMapper mapper) {
    this.plan = new RecordPlan(record, record, new JsonOptions(options));
    this.mapper = mapper;
  }

  public Stream<Object> of(Path file) throws IOException {
    String unit = isGzip(file) ? " of the decoded text)" : ")";
    PlainOrigin origin =
        new PlainOrigin() {
          @Override
          public String describe(long offset) {
            return file + lineAt(file, offset) + " (byte " + offset + unit;
          }

          @Override
          public String file() {
            return file.toString();
          }
        };
    return stream(new ObjectSpliterator(open(file), file.toString(), origin));
  }

  public Stream<Object> of(InputStream input) {
    PlainOrigin origin = offset -> "the input (byte " + offset + ")";
    return stream(new ObjectSpliterator(input, "the input", origin));
  }

  private static Stream<Object> stream(ObjectSpliterator objects) {
    return StreamSupport.stream(objects, /* parallel= */ false).onClose(objects::close);
  }

  private static boolean isGzip(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.endsWith(".gz") || name.endsWith(".gzip");
  }

  private static InputStream open(Path file) throws IOException {
    InputStream stored = Files.newInputStream(file);
    return isGzip(file) ? new GunzipStream(stored) : stored;
  }

  /** An error ends the read, so it can afford to read again, though not from a named pipe. */
  private static String lineAt(Path file, long offset) {
    if (!Files.isRegularFile(file)) {
      return "";
    }
    try (InputStream again = open(file)) {
      return ", line " + new LineCounter(again).lineAt(offset);
    } catch (IOException lineUnknown) {
      return "";
    }
  }

  /** Reads nothing until the first object is asked for. */
  private final class ObjectSpliterator extends Spliterators.AbstractSpliterator<Object> {
    private final InputStream input;
    private final String name;
    private final PlainOrigin origin;
    private @Nullable ObjectCursor cursor;

    ObjectSpliterator(InputStream input, String name, PlainOrigin origin) {
      super(Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL);
      this.input = input;
      this.name = name;
      this.origin = origin;
    }

    @Override
    public boolean tryAdvance(Consumer<? super Object> action) {
      Object object = next();
      if (object != null) {
        action.accept(object);
      }
      return object != null;
    }

    private @Nullable Object next() {
      try {
        if (cursor == null) {
          cursor = start();
        }
        return cursor.next();
      } catch (ReadException failure) {
        throw Failures.of(failure);
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot read " + name + ": " + e.getMessage(), e);
      }
    }

    private ObjectCursor start() throws IOException {
      InputWindow window = new InputWindow(plan.options().maxRecordBytes());
      window.open(input, 0, origin);
      Layout layout = Layout.detect(window);
      if (plan.checksKeys()) {
        // The input cannot be read twice, so the check gets a copy of what is in memory.
        InputWindow head = new InputWindow(plan.options().maxRecordBytes());
        head.openInMemory(ByteBuffer.wrap(window.bytes(), 0, window.limit()), origin);
        KeyCheck.check(plan, head, layout, name);
      }
      ObjectCursor started = new ObjectCursor(plan, mapper, window, layout);
      started.start();
      return started;
    }

    void close() {
      try {
        input.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
