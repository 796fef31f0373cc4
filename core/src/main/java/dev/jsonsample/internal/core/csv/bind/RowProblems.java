package dev.jsonsample.internal.core.csv.bind;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.ReadProblem;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import org.jspecify.annotations.Nullable;

/** Writes the problem of a bad CSV row: where it is, what is wrong, and what to do. */
public final class RowProblems {
  /** What messages call an input that is no file. */
  public static final String DATASET = "Dataset<String>";

  private final String origin;
  private final Mode mode;

  public RowProblems(String origin, Mode mode) {
    this.origin = origin;
    this.mode = mode;
  }

  /** A failure of code that does not know its input, with the input's name. */
  public static ReadException naming(String origin, ReadException unnamed) {
    return new ReadException(
        ReadProblem.ofInput(fileOf(origin), origin + ": " + unnamed.getMessage()));
  }

  private static @Nullable String fileOf(String origin) {
    return origin.equals(DATASET) ? null : origin;
  }

  ReadException naming(ReadException unnamed) {
    return naming(origin, unnamed);
  }

  public ReadProblem ofRow(Row row, String problem) {
    return of(row, "", problem);
  }

  ReadProblem ofMisfit(Row row, Field column, String cell, CellReader reader) {
    String problem =
        String.format(
            "In column %s, expected %s but found %s. %s",
            Excerpt.of(column.key()), reader, Excerpt.of(cell), reader.remedy(cell));
    return of(row, FieldPath.quoteIfNeeded(column.key()), problem);
  }

  ReadProblem ofMissing(Row row, Field column) {
    String problem = " is required, but has no value. Fill it in, or take `required` off its hint.";
    return of(
        row, FieldPath.quoteIfNeeded(column.key()), "Column " + Excerpt.of(column.key()) + problem);
  }

  private ReadProblem of(Row row, String path, String problem) {
    Long offset = row.offset() == Row.UNKNOWN ? null : row.offset();
    // Only a file's first split knows its lines, and a row of the result must not depend on splits.
    String position = mode == Mode.CHECKED && offset != null ? "byte " + offset : row.position();
    return new ReadProblem(fileOf(origin), offset, path, origin + ", " + position + ": " + problem);
  }
}
