package dev.jsonsample.internal.core.json.encode;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import java.time.ZoneId;
import java.util.Map;
import java.util.Set;

/**
 * Encodes records of one schema as compact JSON objects: keys in the schema's order, values by
 * their fields' rules, and nulls left out. Immutable, so threads may share it, each with its own
 * {@link OutputBuffer}.
 */
public final class JsonEncoder {
  private final StructEncoder root;

  /**
   * Builds the tree of encoders.
   *
   * @param zone that of a TIMESTAMP under a pattern
   * @throws IllegalArgumentException if a field has no valid format
   */
  public JsonEncoder(Struct record, ZoneId zone) {
    Options options = new Options(Map.of(Options.TIME_ZONE, zone.getId()));
    this.root = new EncoderFactory(options).struct(record, Set.of(), /* isPositional= */ false);
  }

  /**
   * Appends a record.
   *
   * @throws WriteException if a required field is null, or a format cannot hold its value. A part
   *     of the record has then been appended.
   */
  public void encode(IndexedValues record, OutputBuffer out) {
    root.encodeFields(record, RecordWalker.GENERAL, out);
  }

  /** The encoders of the record's members, for a caller that has a faster loop over them. */
  public ItemEncoder[] members() {
    return root.members;
  }
}
