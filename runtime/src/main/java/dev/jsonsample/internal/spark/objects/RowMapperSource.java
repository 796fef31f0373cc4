package dev.jsonsample.internal.spark.objects;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.mapping.GeneratedClass;
import dev.jsonsample.internal.spark.row.JaninoCompiler;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;

/**
 * Writes and compiles the {@link RowMapper} of a generated class. It has a statement for each field
 * and direction:
 *
 * <pre>{@code
 * if (!row.isNullAt(0)) target.setName((String) codecs[0].read(row, 0));
 * { Object value = source.getName(); if (value != null) fields[0] = codecs[0].write(value); }
 * }</pre>
 *
 * <p>A loop would call all codecs from one place. Here each call meets one class, so the JIT
 * inlines it. Only Java names enter the source, and no keys.
 */
final class RowMapperSource {
  /** Far below the 8,000 bytes past which HotSpot leaves a method to the interpreter. */
  private static final int FIELDS_PER_METHOD = 32;

  private static final String ROW = InternalRow.class.getName() + " row";
  private static final String CODECS = ValueCodec.class.getName() + "[] codecs";

  private final GeneratedClass target;
  private final String className;
  private final StringBuilder source = new StringBuilder();

  RowMapperSource(GeneratedClass target) {
    this.target = target;
    this.className = target.type.getName();
  }

  RowMapper compile() {
    String name = className.replace('.', '_') + "$$RowMapper";
    add("public final class %s implements %s {", name, RowMapper.class.getName());
    addToObject();
    addToFields();
    add("}");
    // The user's loader sees the runtime's classes, but the runtime's may not see the user's.
    ClassLoader loader = target.type.getClassLoader();
    try {
      return JaninoCompiler.INSTANCE
          .compile(name, source.toString(), RowMapper.class, loader)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot create the encoder of " + className, e);
    }
  }

  /** A POJO is filled by its setters. A record's values wait in an array for its constructor. */
  private void addToObject() {
    String holder = target.isRecord ? "Object[]" : className;
    String parameters = format("%s target, %s, %s", holder, ROW, CODECS);
    String calls = addInParts("read", parameters, "target, row, codecs", this::readStatement);
    add("public Object toObject(%s, %s) {", ROW, CODECS);
    if (target.isRecord) {
      add("Object[] target = new Object[%d];\n%s", target.size(), calls);
      add("return new %s(%s);\n}", className, constructorArguments());
    } else {
      add("%1$s target = new %1$s();\n%2$s", className, calls);
      add("return target;\n}");
    }
  }

  private String readStatement(int field) {
    String value = format("codecs[%1$d].read(row, %1$d)", field);
    return format("if (!row.isNullAt(%d)) ", field)
        + (target.isRecord
            ? format("target[%d] = %s;", field, value)
            : format("target.%s((%s) %s);", target.setter(field), typeOf(field), value));
  }

  private String constructorArguments() {
    return IntStream.range(0, target.size())
        .mapToObj(field -> format("(%s) target[%d]", typeOf(field), field))
        .collect(joining(", "));
  }

  private void addToFields() {
    String parameters = format("%s source, Object[] fields, %s", className, CODECS);
    String calls = addInParts("write", parameters, "source, fields, codecs", this::writeStatement);
    add("public Object[] toFields(Object object, %s) {", CODECS);
    add("%1$s source = (%1$s) object;", className);
    add("Object[] fields = new Object[%d];\n%s", target.size(), calls);
    add("return fields;\n}");
  }

  private String writeStatement(int field) {
    return format(
        "{ Object value = source.%1$s(); if (value != null) fields[%2$d] = codecs[%2$d].write(value); }",
        target.getter(field), field);
  }

  /** Adds methods that hold the statement of each field between them, and returns their calls. */
  private String addInParts(
      String name, String parameters, String arguments, IntFunction<String> statement) {
    StringBuilder calls = new StringBuilder();
    for (int first = 0; first < target.size(); first += FIELDS_PER_METHOD) {
      add("static void %s%d(%s) {", name, first, parameters);
      IntStream.range(first, Math.min(first + FIELDS_PER_METHOD, target.size()))
          .forEach(field -> add("%s", statement.apply(field)));
      add("}");
      calls.append(format("%s%d(%s);\n", name, first, arguments));
    }
    return calls.toString();
  }

  private String typeOf(int field) {
    return target.typeOf(field).getTypeName();
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  private void add(String template, Object... arguments) {
    source.append(format(template, arguments)).append('\n');
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String format(String template, Object... arguments) {
    return String.format(Locale.ROOT, template, arguments);
  }
}
