package dev.jsonsample.internal.mapping;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.KeyCheck;
import dev.jsonsample.internal.core.json.read.RecordPlan;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.schema.Struct;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Parses JSON that holds one record, with no root around it. Threads may share it. */
public final class ObjectParser {
  private static final PlainOrigin ORIGIN = offset -> "the JSON text (byte " + offset + ")";

  private final RootPath root;
  private final RecordPlan plan;
  private final ScratchPool<ObjectCursor> cursors;

  public ObjectParser(Struct record, Options options, ValueMapper mapper) {
    JsonOptions bare = new JsonOptions(options.without(JsonOptions.ROOT));
    this.root = new JsonOptions(options).root();
    this.plan = new RecordPlan(record, record, bare);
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
      if (!root.isEmpty() && plan.checksKeys()) {
        refuseWrapper(cursor.window, json);
      }
      cursor.window.openInMemory(json, ORIGIN);
      cursor.start();
      Object object = cursor.next();
      if (object != null) {
        cursor.next(); // It counts a second record, or fails on any other text.
      }
      if (cursor.recordsRead() != 1) {
        throw new ReadException(
            "Cannot read the JSON text: expected one record but found "
                + (cursor.recordsRead() == 0 ? "none" : "several")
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

  /** Only a type with a root is likely to be given its wrapper, which would read as all nulls. */
  private void refuseWrapper(InputWindow window, ByteBuffer json) throws IOException {
    window.openInMemory(json.duplicate(), ORIGIN);
    if (KeyCheck.findsOnlyOtherKeys(plan, window, Layout.DOCUMENT)) {
      throw new ReadException(
          "Cannot read the JSON text: it has none of the schema's keys. fromJson takes a bare"
              + " record. For text that has its records under the root "
              + root
              + ", use readJson.");
    }
  }
}
