package dev.jsonsample.internal.source.csv;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Keeps every row, and gathers what did not fit in a JSON object from column to cell. */
final class Rescuing implements BadRowPolicy {
  private static final String MALFORMED_KEY = "$malformed";
  private static final String BYTES_KEY = "$base64";

  private final Set<String> folderColumns = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final StringBuilder members = new StringBuilder();

  /** The members that every row gets, for the columns that the file lacks. */
  private final String absentMembers;

  private boolean malformed;

  Rescuing(TableBinding binding, List<String> folderColumns) {
    this.folderColumns.addAll(folderColumns);
    for (Field column : binding.absentColumns()) {
      // The decoder itself reports a required one, row by row.
      if (!column.required()) {
        add(FieldPath.quoteIfNeeded(column.key()), null);
      }
    }
    absentMembers = members.toString();
  }

  @Override
  public void startRow() {
    members.setLength(0);
    members.append(absentMembers);
    malformed = false;
  }

  @Override
  public void malformed(Row row, String fault) {
    members.setLength(0);
    add(MALFORMED_KEY, row.text());
    byte[] bytes = row.undecodableBytes();
    if (bytes != null) {
      add(BYTES_KEY, Base64.getEncoder().encodeToString(bytes));
    }
    malformed = true;
  }

  @Override
  public void misfit(Row row, Field column, String cell, CellReader reader) {
    add(FieldPath.quoteIfNeeded(column.key()), cell);
  }

  @Override
  public void missing(Row row, Field column) {
    add(FieldPath.quoteIfNeeded(column.key()), null);
  }

  @Override
  public void unknown(Row row, String name, String cell) {
    if (!folderColumns.contains(name)) {
      add(FieldPath.quoteIfNeeded(name), cell);
    }
  }

  /** The cells of a malformed row may have slipped into the wrong columns. */
  @Override
  public boolean keepsCells() {
    return !malformed;
  }

  @Override
  public @Nullable String sideText(Row row) {
    return members.length() == 0 ? null : "{" + members + "}";
  }

  private void add(String key, @Nullable String text) {
    members.append(members.length() == 0 ? "" : ",");
    appendString(key);
    members.append(':');
    if (text == null) {
      members.append("null");
    } else {
      appendString(text);
    }
  }

  private void appendString(String text) {
    members.append('"');
    JsonStringEncoder.getInstance().quoteAsString(text, members);
    members.append('"');
  }
}
