package dev.jsonsample.processor.internal.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jsonsample.internal.core.schema.FieldPath;

/**
 * Writes the source of a struct's column class, which has a Spark {@code Column} for each field.
 * The top-level record's column class has the same fields, but does not extend {@code Column}.
 *
 * <pre>{@code
 * public static final class MsgColumns extends FieldColumn<Event.Msg> {
 *   public final MsgIdColumns id;
 *
 *   private MsgColumns(Place place) {
 *     super(place);
 *     this.id = place.child("id");
 *   }
 * }
 * }</pre>
 */
final class ColumnsEmitter {
  private final JavaTypes types;

  ColumnsEmitter(JavaTypes types) {
    this.types = types;
  }

  TypeSpec columnsOf(JavaClass struct) {
    FieldPath path = struct.path();
    TypeSpec.Builder columns =
        TypeSpec.classBuilder(types.columns(path)).addModifiers(PUBLIC, STATIC, FINAL);
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder().addModifiers(PRIVATE).addParameter(Library.PLACE, "place");
    if (path.isRoot()) {
      columns.addJavadoc("The columns of a record.\n");
    } else {
      columns
          .addJavadoc("The column $L, and those of its fields.\n", Javadoc.code(path))
          .superclass(ParameterizedTypeName.get(Library.FIELD_COLUMN, types.pojo(path)));
      constructor.addStatement("super(place)");
    }
    for (JavaProperty property : struct.properties()) {
      TypeName type = types.column(property.path(), property.field().type());
      columns.addField(
          FieldSpec.builder(type, property.name(), PUBLIC, FINAL)
              .addJavadoc(Javadoc.of(property))
              .build());
      constructor.addStatement("this.$1N = place.child($1S)", property.name());
    }
    return columns.addMethod(constructor.build()).build();
  }
}
