package dev.jsonsample.internal.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.catalyst.expressions.DropField;
import org.apache.spark.sql.catalyst.expressions.UpdateFields;
import org.apache.spark.sql.catalyst.expressions.WithField;

/**
 * Does what a chain of {@code dropFields} and {@code withField} calls would, in one expression. A
 * chain nests once for each field, and cannot drop them all before it adds others.
 */
public final class StructUpdates {
  private StructUpdates() {}

  /** Drops fields, and then sets others in their place or else at the end. Null stays null. */
  public static Column of(Column struct, List<String> dropped, Map<String, Column> set) {
    List<Object> steps = new ArrayList<>();
    dropped.forEach(name -> steps.add(new DropField(name)));
    set.forEach((name, value) -> steps.add(new WithField(name, MethodCalls.expressionOf(value))));
    return MethodCalls.columnOf(
        SparkInternals.construct(
            UpdateFields.class, MethodCalls.expressionOf(struct), Scala.list(steps)));
  }
}
