package dev.jsonsample.internal.spark;

import java.lang.reflect.Field;
import org.apache.spark.sql.Column;

/**
 * Lets a subclass of Spark's {@code Column} wrap any expression. Spark 3 constructs a column from
 * an {@code Expression} and Spark 4 from a {@code ColumnNode}, and no one class can call both
 * constructors. So the subclass calls the one that takes a name, and its content is then replaced.
 */
public final class ColumnContents {
  private static final Field CONTENT = contentField();

  private ColumnContents() {}

  /**
   * Makes {@code target}, which must still be under construction, mean what {@code source} does.
   */
  public static void copy(Column source, Column target) {
    try {
      CONTENT.set(target, CONTENT.get(source));
    } catch (IllegalAccessException e) {
      throw new UnsupportedSparkException("a writable " + CONTENT, e);
    }
  }

  private static Field contentField() {
    for (Field field : Column.class.getDeclaredFields()) {
      if (field.getName().equals("expr") || field.getName().equals("node")) {
        field.setAccessible(true);
        return field;
      }
    }
    throw new UnsupportedSparkException("Column.expr or Column.node");
  }
}
