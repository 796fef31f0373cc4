package dev.jsonsample.processor.internal.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;

/** For the SQL type at a path, gives the Java type of its values and that of its column. */
final class JavaTypes {
  private final JavaModel model;

  JavaTypes(JavaModel model) {
    this.model = model;
  }

  ClassName pojo(FieldPath struct) {
    ClassName outer = ClassName.get(model.packageName(), model.name());
    return struct.isRoot() ? outer : outer.nestedClass(model.classAt(struct).name());
  }

  ClassName schema() {
    return ClassName.get(model.packageName(), model.schemaName());
  }

  ClassName columns(FieldPath struct) {
    return schema().nestedClass((struct.isRoot() ? "" : model.classAt(struct).name()) + "Columns");
  }

  TypeName value(FieldPath path, Type type) {
    return type.accept(
        new Type.Visitor<TypeName>() {
          @Override
          public TypeName scalar(Scalar scalar) {
            return TypeName.get(classOf(scalar));
          }

          @Override
          public TypeName decimal(Decimal decimal) {
            return TypeName.get(BigDecimal.class);
          }

          @Override
          public TypeName array(ArrayOf array) {
            TypeName element = value(path.element(), array.element());
            return ParameterizedTypeName.get(ClassName.get(List.class), element);
          }

          @Override
          public TypeName map(MapOf map) {
            return ParameterizedTypeName.get(
                ClassName.get(Map.class),
                TypeName.get(String.class),
                value(path.element(), map.element()));
          }

          @Override
          public TypeName struct(Struct struct) {
            return pojo(path);
          }
        });
  }

  TypeName column(FieldPath path, Type type) {
    Type element = type.element();
    if (element != null) {
      return ParameterizedTypeName.get(
          Library.CONTAINER_COLUMN, value(path, type), column(path.element(), element));
    }
    return type.isContainer()
        ? columns(path)
        : ParameterizedTypeName.get(Library.FIELD_COLUMN, value(path, type));
  }

  private static Class<?> classOf(Scalar scalar) {
    return switch (scalar) {
      case BOOLEAN -> Boolean.class;
      case TINYINT -> Byte.class;
      case SMALLINT -> Short.class;
      case INT -> Integer.class;
      case BIGINT -> Long.class;
      case FLOAT -> Float.class;
      case DOUBLE -> Double.class;
      case STRING -> String.class;
      case BINARY -> byte[].class;
      case DATE -> LocalDate.class;
      case TIMESTAMP -> Instant.class;
      case TIMESTAMP_NTZ -> LocalDateTime.class;
      case VOID -> Void.class;
    };
  }
}
