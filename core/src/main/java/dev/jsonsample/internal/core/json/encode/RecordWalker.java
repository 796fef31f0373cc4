package dev.jsonsample.internal.core.json.encode;

import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;

/**
 * The loop over a record's members. A caller that knows its values' layout can give a faster one.
 */
public interface RecordWalker {
  /** The one for any values. */
  RecordWalker GENERAL =
      (members, fields, out, start) -> {
        int at = start;
        for (ItemEncoder member : members) {
          at = member.write(fields, member.index, out, at);
        }
        return at;
      };

  /** Writes the members at an index of the buffer, with no brackets, and returns where they end. */
  int writeMembers(ItemEncoder[] members, IndexedValues fields, OutputBuffer out, int start);
}
