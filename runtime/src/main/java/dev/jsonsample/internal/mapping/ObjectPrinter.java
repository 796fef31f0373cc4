package dev.jsonsample.internal.mapping;

import dev.jsonsample.internal.core.json.encode.JsonEncoder;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.Utf8Text;
import dev.jsonsample.internal.core.write.OutputBuffer;
import java.time.ZoneId;

/** Gives the JSON text of generated objects. Threads may share it. */
public final class ObjectPrinter {
  private static final ScratchPool<OutputBuffer> BUFFERS = new ScratchPool<>(OutputBuffer::new);

  private final JsonEncoder encoder;
  private final ValueMapper mapper;

  /** The record's type has the rules that only writing uses. */
  public ObjectPrinter(Struct record, ZoneId zone, ValueMapper mapper) {
    this.encoder = new JsonEncoder(record, zone);
    this.mapper = mapper;
  }

  public String print(Object object) {
    OutputBuffer out = BUFFERS.take();
    out.setSize(0);
    encoder.encode(ObjectValues.of(object, mapper), out);
    String text = Utf8Text.decode(out.bytes(), 0, out.size());
    BUFFERS.giveBack(out, out.bytes().length);
    return text;
  }
}
