package dev.jsonsample.internal.mapping;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.RecordPlan;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.schema.Struct;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Parses JSON that holds one record, with no root around it. Threads may share it. */
public final class ObjectParser {
  private static final PlainOrigin ORIGIN = offset -> "the JSON text (byte " + offset + ")";

  private final ScratchPool<ObjectCursor> cursors;

  public ObjectParser(Struct record, Options options, ValueMapper mapper) {
    JsonOptions bare = new JsonOptions(options.without(JsonOptions.ROOT));
    RecordPlan plan = new RecordPlan(record, record, bare);
    this.cursors =
        new ScratchPool<>(
            () ->
                new ObjectCursor(
                    plan, mapper, new InputWindow(bare.maxRecordBytes()), Layout.DOCUMENT));
  }

  /** The object, or null for a record of a kind that {@code only} passes over. */
  public @Nullable Object parse(String json) {
    ObjectCursor cursor = cursors.take();
    return parse(cursor, cursor.encoder.encode(json));
  }

  /** The same for UTF-8. */
  public @Nullable Object parse(byte[] json) {
    return parse(cursors.take(), ByteBuffer.wrap(json));
  }

  /** Gives the cursor back. The text starts at index 0. */
  private @Nullable Object parse(ObjectCursor cursor, ByteBuffer json) {
    try {
      cursor.window.openInMemory(json, ORIGIN);
      cursor.start();
      Object object = cursor.next();
      if (object == null ? holdsNothing(json) : cursor.next() != null) {
        throw new ReadException(
            "Cannot read the JSON text: expected one record but found "
                + (object == null ? "none" : "several")
                + ". Use readJson, which takes any number.");
      }
      return object;
    } catch (ReadException failure) {
      throw Failures.of(failure);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      cursors.giveBack(cursor, json.limit());
    }
  }

  /** Whether well-formed text has only white space, empty arrays and a byte-order mark. */
  private static boolean holdsNothing(ByteBuffer json) {
    return IntStream.range(0, json.limit())
        .allMatch(i -> json.get(i) <= ' ' || "[],".indexOf(json.get(i)) >= 0);
  }
}
