package dev.jsonsample.internal.core.csv.bind;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.schema.Scalar;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the CSV rows of a kind that {@code only} does not select. */
final class RowMatch {
  private final TableBinding binding;
  private final int position;
  private final CellReader reader;
  private final boolean isText;
  private final Set<String> values;
  private final Set<ByteBuffer> valuesInUtf8 = new HashSet<>();

  private RowMatch(TableBinding binding, int column, RecordMatch match) {
    this.binding = binding;
    this.position = binding.positions[column];
    this.reader = binding.readers[column];
    this.isText = binding.columns.get(column).type() == Scalar.STRING;
    this.values = match.values();
    values.forEach(value -> valuesInUtf8.add(ByteBuffer.wrap(value.getBytes(UTF_8))));
  }

  /** Null if the read has no match, or if the table cannot show the kind of any row. */
  static @Nullable RowMatch of(TableBinding binding) {
    RecordMatch match = RecordMatch.of(binding.table.options().all()).orElse(null);
    if (match == null) {
      return null;
    }
    String key = match.path().key();
    return binding.columns.stream()
        .filter(column -> column.key().equals(key))
        .findAny()
        .or(
            () ->
                binding.columns.stream()
                    .filter(column -> column.column().equalsIgnoreCase(key))
                    .findAny())
        .filter(column -> !binding.absentColumns().contains(column))
        .map(column -> new RowMatch(binding, binding.columns.indexOf(column), match))
        .orElse(null);
  }

  /** A malformed row, or one whose cell does not fit, may be of any kind, and so is bad instead. */
  boolean passesOver(Row row) {
    return isOtherKind(row) && binding.table.check(row) == null;
  }

  private boolean isOtherKind(Row row) {
    if (binding.isNull(row, position, isText)) {
      return true;
    }
    if (isText) {
      return !valuesInUtf8.contains(row.utf8(position));
    }
    Object value = reader.read(row.cell(position));
    return value != null && !values.contains(value.toString());
  }
}
