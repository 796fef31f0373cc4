package dev.jsonsample.internal.mapping;

import dev.jsonsample.internal.core.json.encode.ItemEncoder;
import dev.jsonsample.internal.core.json.encode.JsonEncoder;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.Utf8Text;
import dev.jsonsample.internal.core.write.OutputBuffer;
import java.lang.invoke.MethodHandle;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Gives the JSON text of generated objects. Threads may share it. */
public final class ObjectPrinter {
  private static final ScratchPool<OutputBuffer> BUFFERS =
      new ScratchPool<>(() -> new OutputBuffer(8 << 10));

  private final JsonEncoder encoder;
  private final ValueMapper mapper;

  /** Composed on first use, which a program that only reads never pays for. Threads may race. */
  private volatile @Nullable MethodHandle members;

  /** The record's type has the rules that only writing uses. */
  public ObjectPrinter(Struct record, ZoneId zone, ValueMapper mapper) {
    this.encoder = new JsonEncoder(record, zone);
    this.mapper = mapper;
  }

  public String print(Object object) {
    OutputBuffer out = BUFFERS.take();
    try {
      int end = (int) members().invokeExact(0, object, out);
      int length = ItemEncoder.enclose('{', '}', out, 0, end);
      return Utf8Text.decode(out.bytes(), 0, length);
    } catch (Throwable failure) {
      throw StructMapper.unchecked(failure);
    } finally {
      BUFFERS.giveBack(out, out.bytes().length);
    }
  }

  private MethodHandle members() {
    MethodHandle handle = members;
    if (handle == null) {
      handle = EncoderHandles.of(encoder.members(), mapper);
      members = handle;
    }
    return handle;
  }
}
