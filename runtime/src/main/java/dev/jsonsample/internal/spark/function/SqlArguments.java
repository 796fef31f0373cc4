package dev.jsonsample.internal.spark.function;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.MethodCalls;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedArgumentExpression;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;

/**
 * The arguments of one call of a SQL function, which Spark has resolved. A getter throws an {@link
 * IllegalArgumentException} that names the argument if it is not of the kind asked for.
 */
public final class SqlArguments {
  private final List<Expression> values;

  SqlArguments(List<Expression> values) {
    if (values.stream().anyMatch(NamedArgumentExpression.class::isInstance)) {
      throw new IllegalArgumentException("It takes its arguments by position, and not by name.");
    }
    this.values = values;
  }

  public int count() {
    return values.size();
  }

  public void requireCount(int least, int most) {
    if (count() < least || count() > most) {
      String expected = least == most ? String.valueOf(least) : least + " or " + most;
      throw new IllegalArgumentException(
          "It takes " + expected + " arguments, but has " + count() + ".");
    }
  }

  public Column column(int index) {
    return MethodCalls.columnOf(values.get(index));
  }

  public DataType type(int index) {
    return values.get(index).dataType();
  }

  public boolean isNullable(int index) {
    return values.get(index).nullable();
  }

  /** A constant STRING. The name is what the function's help calls the argument. */
  public String text(int index, String name) {
    if (!(type(index) instanceof StringType)) {
      throw wrongType(index, name, "a STRING");
    }
    return constant(index, name).toString();
  }

  /** A struct type, from constant DDL or from Spark's JSON. */
  public StructType schema(int index) {
    String text = text(index, "schema").strip();
    DataType schema = text.startsWith("{") ? fromJson(text) : fromDdl(text);
    if (!(schema instanceof StructType)) {
      throw new IllegalArgumentException("`schema` must be a struct, but is " + schema.sql() + ".");
    }
    return (StructType) schema;
  }

  private static DataType fromDdl(String schema) {
    try {
      return DataType.fromDDL(schema);
    } catch (Exception e) { // Spark's ParseException is checked, and not declared.
      throw new IllegalArgumentException(
          "`schema` is not DDL. A file goes in the options, as in map('sample', 'event.json'). "
              + String.valueOf(e.getMessage()).strip(),
          e);
    }
  }

  private static DataType fromJson(String schema) {
    try {
      return DataType.fromJson(schema);
    } catch (Exception e) { // Scala throws Jackson's checked exceptions.
      throw new IllegalArgumentException(
          "`schema` is not a type in Spark's JSON. For example JSON, save it in a file and use the"
              + " option `sample`.",
          e);
    }
  }

  /** A constant map of text, as {@code from_json} takes its options. */
  public Options options(int index) {
    String expected = "a MAP<STRING, STRING>, such as map('mode', 'PERMISSIVE')";
    if (!(type(index) instanceof MapType)) {
      throw wrongType(index, "options", expected);
    }
    MapType type = (MapType) type(index);
    MapData entries = (MapData) constant(index, "options");
    boolean isText = type.keyType() instanceof StringType && type.valueType() instanceof StringType;
    if (!isText && entries.numElements() > 0) {
      throw wrongType(index, "options", expected);
    }
    Map<String, String> options = new HashMap<>();
    for (int i = 0; i < entries.numElements(); i++) {
      String name = entries.keyArray().getUTF8String(i).toString();
      if (entries.valueArray().isNullAt(i)) {
        throw new IllegalArgumentException("The option `" + name + "` is NULL.");
      }
      options.put(name, entries.valueArray().getUTF8String(i).toString());
    }
    return new Options(options);
  }

  /** The error for an argument whose type is not the expected one. */
  public IllegalArgumentException wrongType(int index, String name, String expected) {
    return new IllegalArgumentException(
        String.format("`%s` must be %s, but is %s.", name, expected, type(index).sql()));
  }

  private Object constant(int index, String name) {
    Expression argument = values.get(index);
    Object value = argument.foldable() ? argument.eval(InternalRow.empty()) : null;
    if (value == null) {
      throw new IllegalArgumentException("`" + name + "` must be a constant that is not NULL.");
    }
    return value;
  }
}
