package dev.jsonsample.internal.spark.objects;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.spark.MethodCalls;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.DeserializerBuildHelper;
import org.apache.spark.sql.catalyst.analysis.GetColumnByOrdinal;
import org.apache.spark.sql.catalyst.analysis.UnresolvedExtractValue;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.expressions.CreateNamedStruct;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ExtractValue;
import org.apache.spark.sql.catalyst.expressions.If;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.KnownNotNull;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.objects.InitializeJavaBean;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.ObjectType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * The serializer and the deserializer of one generated class, as Catalyst expressions. Their outer
 * nodes are those of Spark's bean encoder, which {@code ExpressionEncoder} looks for in order to
 * spread an object over a Dataset's columns.
 */
final class StructExpressions implements Serializable {
  private static final long serialVersionUID = 1;

  final DataType objectType;
  private final StructCodec codec;
  private final StructType type;
  private final AgnosticEncoder<?> fallback;

  /** {@code fallback} reads columns whose types are not exactly those of {@code type}. */
  StructExpressions(StructCodec codec, StructType type, AgnosticEncoder<?> fallback) {
    this.objectType = new ObjectType(codec.target.type);
    this.codec = codec;
    this.type = type;
    this.fallback = fallback;
  }

  /** The struct of an object. */
  Expression serializer(Expression object) {
    return nullIfNull(
        object, structOf(eachField(field -> column(new KnownNotNull(object), field))));
  }

  private Expression column(Expression object, int field) {
    DataType javaType = new ObjectType(codec.target.typeOf(field));
    Expression value = MethodCalls.invoke(object, codec.target.getter(field), javaType, List.of());
    Expression writer = new Literal(codec.fields[field], new ObjectType(ValueCodec.class));
    return MethodCalls.invoke(writer, "write", type.apply(field).dataType(), List.of(value));
  }

  /** The object of a struct, whose fields are found by name. */
  Expression deserializer(Expression struct) {
    Expression object =
        objectOf(eachField(field -> new UnresolvedExtractValue(struct, nameOf(field))));
    return nullIfNull(struct, new InitializeJavaBean(object, Scala.map(Map.of())));
  }

  /**
   * The object of these columns, one for each field. The codec reads nested fields by position, and
   * converts no type. For other input, Spark's own deserializer matches names and widens types.
   */
  Expression objectOf(List<Expression> columns) {
    if (!columns.stream().allMatch(Expression::resolved)) {
      return new PendingDeserializer(Scala.list(columns), this);
    }
    Expression row = structOf(columns);
    if (DataType.equalsIgnoreNullability(row.dataType(), type)) {
      return MethodCalls.invoke(Literal.fromObject(codec), "fromRow", objectType, List.of(row));
    }
    If ifNull = (If) DeserializerBuildHelper.createDeserializer(fallback);
    return bind(ifNull.falseValue(), columns);
  }

  /** Resolves the fields that Spark's deserializer reads. The analyzer is past that step. */
  private Expression bind(Expression expression, List<Expression> columns) {
    if (!(expression instanceof UnresolvedExtractValue)) {
      return expression.mapChildren(child -> bind(child, columns));
    }
    UnresolvedExtractValue field = (UnresolvedExtractValue) expression;
    if (field.child() instanceof GetColumnByOrdinal) {
      String name = ((Literal) field.extraction()).value().toString();
      return columns.get(type.fieldIndex(name));
    }
    Expression struct = bind(field.child(), columns);
    return ExtractValue.apply(struct, field.extraction(), SQLConf.get().resolver());
  }

  private List<Expression> eachField(IntFunction<Expression> value) {
    return IntStream.range(0, type.length()).mapToObj(value).collect(toList());
  }

  private Expression structOf(List<Expression> values) {
    List<Expression> namesAndValues = new ArrayList<>();
    for (int field = 0; field < type.length(); field++) {
      namesAndValues.add(nameOf(field));
      namesAndValues.add(values.get(field));
    }
    return SparkInternals.construct(CreateNamedStruct.class, Scala.list(namesAndValues));
  }

  private Expression nameOf(int field) {
    return new Literal(UTF8String.fromString(type.apply(field).name()), DataTypes.StringType);
  }

  private static Expression nullIfNull(Expression input, Expression result) {
    return new If(new IsNull(input), new Literal(null, result.dataType()), result);
  }

  @Override
  public String toString() {
    return codec.toString();
  }
}
