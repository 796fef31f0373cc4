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
    if (struct.isRoot()) {
      return outer;
    }
    JavaClass nested = model.classAt(struct);
    return outer.nestedClass(
        model.hasRecords() ? RecordNames.classOf(nested, model) : nested.name());
  }

  ClassName schema() {
    return ClassName.get(model.packageName(), model.schemaName());
  }

  ClassName columns(FieldPath struct) {
    return schema().nestedClass((struct.isRoot() ? "" : model.classAt(struct).name()) + "Columns");
  }

  /**
   * The class that holds a struct's shape. It starts with the POJO's name, so as not to hide it.
   */
  ClassName shape(FieldPath struct) {
    String nested = struct.isRoot() ? "" : model.classAt(struct).name();
    return schema().nestedClass(model.name() + nested + "Shape");
  }

  TypeName value(FieldPath path, Type type) {
    return type.accept(
        new Type.Visitor<TypeName>() {
          @Override
          public TypeName scalar(Scalar scalar) {
            return classOf(scalar);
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

  private static TypeName classOf(Scalar scalar) {
    return switch (scalar) {
      case BOOLEAN -> TypeName.get(Boolean.class);
      case TINYINT -> TypeName.get(Byte.class);
      case SMALLINT -> TypeName.get(Short.class);
      case INT -> TypeName.get(Integer.class);
      case BIGINT -> TypeName.get(Long.class);
      case FLOAT -> TypeName.get(Float.class);
      case DOUBLE -> TypeName.get(Double.class);
      case STRING -> TypeName.get(String.class);
      case BINARY -> TypeName.get(byte[].class);
      case DATE -> TypeName.get(LocalDate.class);
      case TIMESTAMP -> TypeName.get(Instant.class);
      case TIMESTAMP_NTZ -> TypeName.get(LocalDateTime.class);
      case VARIANT -> ClassName.bestGuess(Library.VARIANT_VAL);
      case VOID -> TypeName.get(Void.class);
    };
  }
}
