package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.core.json.codegen.ClassCache;
import dev.jsonsample.internal.core.json.codegen.Codegen;
import dev.jsonsample.internal.core.json.codegen.SchemaClasses;
import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;

/**
 * Copies a decoded JSON record from the tape into an {@code UnsafeRow}. It starts with the general
 * writers, and moves to a {@link GeneratedWriter} once the JVM has written enough such rows. Both
 * give the same bytes. For one thread.
 */
public final class UnsafeRowSink {
  public static final ClassCache<GeneratedWriter> CACHE = new ClassCache<>();

  /** Code for more fields than this overflows the instruction cache, and loses to the loops. */
  private static final int MAX_GENERATED_FIELDS = 320;

  /** Making room for the slack may double the buffer, which a longer row is not worth. */
  private static final int MAX_ROW_TO_MAKE_ROOM_FOR = 1 << 20;

  private final Tape tape;
  private final Codegen codegen;
  private final RowBuffer out;
  private final StructWriter record;
  private final UnsafeRow row;
  private @Nullable SchemaClasses<GeneratedWriter> cached;
  private @Nullable GeneratedWriter generated;
  private long threshold;
  private long reviewBytes;

  /** The size of the rows that the current writer has written since the last review. */
  private long bytes;

  /** The row's columns are the first {@code columnCount} fields of the tape. */
  public UnsafeRowSink(Tape tape, int columnCount, Codegen codegen) {
    this.tape = tape;
    this.codegen = codegen;
    this.out = new RowBuffer(tape);
    this.record = new ValueWriters(tape, out).struct(tape.fields(), columnCount);
    this.row = new UnsafeRow(columnCount);
    this.reviewBytes = codegen.reviewBytes();
  }

  /** The row of the current record. The next call overwrites it. */
  public UnsafeRow row() {
    if (bytes >= reviewBytes) {
      review();
    }
    int size = generated == null ? -1 : generated.write(out.bytes());
    if (size < 0) {
      out.truncate(0);
      record.write(Tape.RECORD, 0);
      size = out.size();
      if (generated != null) {
        makeRoomForGenerated();
        bytes -= size;
      }
    }
    bytes += size;
    row.pointTo(out.bytes(), size);
    return row;
  }

  /** Lets the generated writer take the next row of this size. */
  private void makeRoomForGenerated() {
    if (out.size() <= MAX_ROW_TO_MAKE_ROOM_FOR) {
      out.extend(GeneratedWriter.SLACK + Long.BYTES);
    }
  }

  private void review() {
    if (generated != null) {
      CACHE.bytesServed().add(bytes);
    } else if (cached != null) {
      choose(cached);
    } else {
      Struct fields = new Struct(tape.fields());
      if (SchemaNode.root(fields).preOrder().size() > MAX_GENERATED_FIELDS) {
        reviewBytes = Long.MAX_VALUE;
        return;
      }
      threshold = codegen.thresholdFor(fields) / 2; // Rows have no keys, so are often shorter.
      cached = CACHE.of(List.of(fields, row.numFields()));
      choose(cached);
    }
    bytes = 0;
  }

  private void choose(SchemaClasses<GeneratedWriter> classes) {
    if (classes.classes().isEmpty() && classes.isDueAfter(bytes, threshold)) {
      codegen
          .compile(WriterSource.CLASS_NAME, WriterSource.of(record), GeneratedWriter.class)
          .ifPresent(classes::add);
    }
    classes.classes().stream()
        .findFirst()
        .ifPresent(type -> generated = Codegen.newInstance(type, tape));
  }
}
