package dev.jsonsample.internal.core.json.read;

import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.TapeField;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the records that a {@link RecordMatch} selects, and passes over the others.
 *
 * <p>Probing first reads a matching record twice. Decoding first, and looking at the decoder's own
 * copy of the value, wastes a decoding on any other. So it decodes first while most records match,
 * or if decoding is as cheap as probing. The order changes the speed and never the result.
 */
final class MatchingDecoder {
  /** A decoder of at most so many fields, nested ones included, costs about what the probe does. */
  private static final int FEW_FIELDS = 8;

  // A match earns one credit and a miss costs several, so credit builds up above 3 matches in 4.
  // The decoder goes first while it has half of the most.
  private static final int COST_OF_MISS = 3;
  private static final int MAX_CREDIT = 32;

  private final MatchProbe probe;
  private final RecordDecoder decoder;
  private final @Nullable TapeField decodedText;
  private final boolean hasFewFields;
  private int credit;
  private boolean matched;

  MatchingDecoder(RecordMatch match, MatchProbe probe, RecordDecoder decoder) {
    this.probe = probe;
    this.decoder = decoder;
    // A STRING also takes the JSON of an object or an array, which must not pass for such a value.
    boolean ambiguous =
        match.values().stream().anyMatch(v -> v.startsWith("{") || v.startsWith("["));
    this.decodedText =
        TapeField.find(decoder.tape(), match.keys(), Field::key)
            .filter(field -> field.type() == Scalar.STRING && !ambiguous)
            .orElse(null);
    int fields = SchemaNode.root(new Struct(decoder.tape().fields())).preOrder().size() - 1;
    this.hasFewFields = fields <= FEW_FIELDS;
  }

  /** Passes the record at the cursor. */
  void read() {
    if (decodedText != null && credit >= MAX_CREDIT / 2) {
      decoder.read();
      matched = probe.matches(decodedText);
      if (!matched && !decoder.violations().isEmpty()) {
        credit = 0; // Violations are slow to collect, however few the fields are.
      }
    } else {
      matched = probe.matchesOrPasses();
      if (matched) {
        decoder.read();
      }
    }
    credit =
        matched || hasFewFields
            ? Math.min(credit + 1, MAX_CREDIT)
            : Math.max(credit - COST_OF_MISS, 0);
  }

  /** Whether the last record matched, and so is on the decoder's tape. */
  boolean matched() {
    return matched;
  }
}
