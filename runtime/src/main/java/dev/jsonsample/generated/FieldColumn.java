package dev.jsonsample.generated;

import dev.jsonsample.internal.spark.ColumnContents;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.TypedColumn;

/**
 * A field of a generated schema. It is an ordinary {@link Column} that also knows its Java type.
 *
 * @param <T> the Java type of its values
 */
public class FieldColumn<T> extends Column {
  final Place place;

  /** Creates the column at this place. */
  protected FieldColumn(Place place) {
    super("placeholder");
    this.place = place;
    ColumnContents.copy(place.column, this);
  }

  /**
   * This column with its encoder, so that {@code events.select(COLUMNS.time.typed())} is a Dataset
   * of its Java type.
   *
   * @param <R> the type of the Dataset that it is selected from
   */
  @SuppressWarnings("unchecked") // It reads columns, and so takes any input type.
  public final <R> TypedColumn<R, T> typed() {
    return (TypedColumn<R, T>) as(place.shape.<T>encoder());
  }
}
