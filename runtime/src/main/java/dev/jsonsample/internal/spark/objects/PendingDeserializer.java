package dev.jsonsample.internal.spark.objects;

import dev.jsonsample.internal.spark.Scala;
import java.io.Serializable;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.trees.TreeNode;
import org.apache.spark.sql.types.DataType;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/**
 * Stands for a deserializer until Spark has found its columns, since their types decide which one
 * it is. The analyzer replaces an expression's children as it resolves them, and this expression
 * then replaces itself. So no analyzed plan has it, and it never runs.
 *
 * <p>Scala 2.12 and 2.13 mean different types by {@code Seq}, so two methods exist in both forms:
 * {@link #withNewChildrenInternal} as written, and {@link #children} by the bridge that javac adds.
 */
final class PendingDeserializer extends Expression implements Serializable {
  private static final long serialVersionUID = 1;

  private final Seq<Expression> columns;
  private final StructExpressions struct;

  /** Spark copies a node by its public constructor. */
  public PendingDeserializer(Seq<Expression> columns, StructExpressions struct) {
    this.columns = columns;
    this.struct = struct;
  }

  @Override
  public Expression withNewChildrenInternal(scala.collection.IndexedSeq<Expression> newColumns) {
    return struct.objectOf(Scala.toJavaList(newColumns));
  }

  /** It has the erased return type of Spark's method, since javac adds no bridge for it. */
  public TreeNode<Expression> withNewChildrenInternal(IndexedSeq<Expression> newColumns) {
    return struct.objectOf(Scala.toJavaList(newColumns));
  }

  @Override
  public Seq<Expression> children() {
    return columns;
  }

  @Override
  public boolean nullable() {
    return false;
  }

  @Override
  public Object eval(InternalRow input) {
    throw unresolved();
  }

  @Override
  public DataType dataType() {
    return struct.objectType;
  }

  @Override
  public ExprCode doGenCode(CodegenContext context, ExprCode result) {
    throw unresolved();
  }

  private IllegalStateException unresolved() {
    return new IllegalStateException("The columns of " + struct + " are unresolved");
  }

  @Override
  public int productArity() {
    return 2;
  }

  @Override
  public Object productElement(int index) {
    return index == 0 ? columns : struct;
  }

  @Override
  public boolean canEqual(Object other) {
    return other instanceof PendingDeserializer;
  }
}
