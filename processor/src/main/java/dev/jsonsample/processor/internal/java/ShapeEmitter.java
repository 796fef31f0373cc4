package dev.jsonsample.processor.internal.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.List;
import java.util.Map;

/**
 * Writes the one description of a struct from which the runtime derives its {@code StructType}, its
 * encoder and its columns:
 *
 * <pre>{@code
 * static final Shape SHAPE = struct(Event.Msg.class, place -> new MsgColumns(place)).with(
 *     property("events", "events", EventMsgEventsShape.SHAPE.array()),
 *     property("sent_at", "sentAt", TIMESTAMP.hinted()).meta("jsonsample.format", "epochMillis"));
 * }</pre>
 *
 * <p>It must load with no Spark. So it has a class of its own, and names the column class, which
 * extends Spark's, only inside a lambda. A constructor reference would load that class at once.
 */
final class ShapeEmitter {
  /** A method holds 64 KB, and a property nested in 64 arrays takes some 400 bytes of it. */
  private static final int PROPERTIES_PER_METHOD = 125;

  private final JavaTypes types;
  private final SampleSchema schema;
  private final StaticImports members;

  ShapeEmitter(JavaModel model, StaticImports members) {
    this.members = members;
    this.types = new JavaTypes(model);
    this.schema = model.schema;
  }

  /** The class that holds a struct's constant {@code SHAPE}. */
  TypeSpec.Builder holderOf(JavaClass struct) {
    FieldPath path = struct.path();
    TypeSpec.Builder holder = TypeSpec.classBuilder(types.shape(path)).addModifiers(STATIC, FINAL);
    List<JavaProperty> properties = struct.properties();
    CodeBlock.Builder shape =
        CodeBlock.builder()
            .add(
                "$L($T.class, place -> new $T(place))",
                members.use(schema.request.records ? "record" : "struct"),
                types.pojo(path),
                types.columns(path));
    if (properties.size() <= PROPERTIES_PER_METHOD) {
      shape.add(".with($L)", lines(properties, struct));
    } else {
      for (List<JavaProperty> part : Parts.of(properties, PROPERTIES_PER_METHOD)) {
        MethodSpec method = propertiesMethod(part, struct);
        holder.addMethod(method);
        shape.add("\n$>$>.with($N())$<$<", method);
      }
    }
    return holder.addField(
        FieldSpec.builder(Library.SHAPE, "SHAPE", STATIC, FINAL)
            .initializer(shape.build())
            .build());
  }

  private MethodSpec propertiesMethod(List<JavaProperty> part, JavaClass struct) {
    return MethodSpec.methodBuilder("propertiesFrom_" + part.get(0).name())
        .addModifiers(PRIVATE, STATIC)
        .returns(ArrayTypeName.of(Library.PROPERTY))
        .addCode("return new $T[] {$L};\n", Library.PROPERTY, lines(part, struct))
        .build();
  }

  private CodeBlock lines(List<JavaProperty> properties, JavaClass struct) {
    return CodeBlock.of(
        "\n$>$>$L$<$<",
        properties.stream().map(each -> property(each, struct)).collect(CodeBlock.joining(",\n")));
  }

  private CodeBlock property(JavaProperty property, JavaClass struct) {
    CodeBlock key = Literals.string(property.field().key());
    CodeBlock shape = shape(property.path(), property.field().type());
    CodeBlock.Builder code = CodeBlock.builder();
    code.add("$L($L, $S, $L)", members.use("property"), key, property.name(), shape);
    String component = RecordNames.componentOf(property, struct);
    if (schema.request.records && !component.equals(property.name())) {
      code.add(".component($S)", component);
    }
    if (property.hasRenamedColumn()) {
      code.add(".column($L)", Literals.string(property.column()));
    }
    for (Map.Entry<String, Object> rule : property.field().rules().toMetadata().entrySet()) {
      Object value =
          rule.getValue() instanceof String text ? Literals.string(text) : rule.getValue();
      code.add("\n$>$>.meta($S, $L)$<$<", rule.getKey(), value);
    }
    return code.build();
  }

  private CodeBlock shape(FieldPath path, Type type) {
    return CodeBlock.of(
        "$L$L$L$L$L$L",
        unmarkedShape(path, type),
        schema.untypedPaths.contains(path) ? ".untyped()" : "",
        schema.mixedPaths.contains(path) ? ".mixed()" : "",
        schema.hintedPaths.contains(path) ? ".hinted()" : "",
        schema.quotedCounts.contains(path) ? ".quoted()" : "",
        schema.barePatterns.contains(path) ? ".bare()" : "");
  }

  private CodeBlock unmarkedShape(FieldPath path, Type type) {
    return type.accept(
        new Type.Visitor<CodeBlock>() {
          @Override
          public CodeBlock scalar(Scalar scalar) {
            // A new constant would be hidden by a property that a hint has given its name.
            return scalar == Scalar.VARIANT
                ? CodeBlock.of("$L()", members.use("variant"))
                : CodeBlock.of("$L", members.use(scalar.name()));
          }

          @Override
          public CodeBlock decimal(Decimal decimal) {
            return CodeBlock.of(
                "$L($L, $L)", members.use("decimal"), decimal.precision(), decimal.scale());
          }

          @Override
          public CodeBlock array(ArrayOf array) {
            return CodeBlock.of("$L.array()", shape(path.element(), array.element()));
          }

          @Override
          public CodeBlock map(MapOf map) {
            return CodeBlock.of("$L.map()", shape(path.element(), map.element()));
          }

          @Override
          public CodeBlock struct(Struct struct) {
            return CodeBlock.of("$T.SHAPE", types.shape(path));
          }
        });
  }
}
