package dev.jsonsample.generated;

import org.apache.spark.sql.Column;

/**
 * The Spark column of an array or map field in a generated schema.
 *
 * @param <T> the Java type of its values, a {@code List} or a {@code Map}
 * @param <E> the column class of an element of the array, or of a value of the map
 */
public final class ContainerColumn<T, E extends Column> extends FieldColumn<T> {
  ContainerColumn(Place place) {
    super(place);
  }

  /**
   * The columns of one element or map value.
   *
   * @param element a column that holds one, from {@code explode}, {@code element_at} or the lambda
   *     of {@code transform}
   */
  public E element(Column element) {
    return Place.of(element, place.shape.element()).columns();
  }
}
