package dev.jsonsample.processor.internal.java;

import static dev.jsonsample.processor.internal.java.ValueMethods.each;
import static dev.jsonsample.processor.internal.java.ValueMethods.override;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import java.util.List;

/**
 * Writes the record of a struct, with its builder.
 *
 * <pre>{@code
 * public record Msg(Long id, List<String> tags) implements Serializable {
 *   public Msg {
 *     tags = readOnlyCopyOf(tags);
 *   }
 *
 *   public static Builder builder() {...}
 *
 *   public Builder toBuilder() {...}
 *
 *   public static final class Builder {...}
 * }
 * }</pre>
 */
final class RecordEmitter implements ClassEmitter {
  private final JavaTypes types;
  private final StaticImports helpers;

  RecordEmitter(JavaTypes types, StaticImports helpers) {
    this.types = types;
    this.helpers = helpers;
  }

  @Override
  public TypeSpec.Builder classOf(JavaClass struct) {
    ClassName self = types.pojo(struct.path());
    List<ParameterSpec> components =
        struct.properties().stream().map(property -> component(property, struct)).toList();
    TypeSpec.Builder record =
        TypeSpec.recordBuilder(self)
            .addModifiers(PUBLIC)
            .recordConstructor(MethodSpec.constructorBuilder().addParameters(components).build());
    if (struct.properties().stream().anyMatch(RecordEmitter::isCollection)) {
      record.addMethod(copyingConstructor(struct));
    }
    BuilderEmitter.addBuilder(record, self, components);
    if (struct.properties().stream()
        .anyMatch(property -> needsOwnEquals(property.field().type()))) {
      record.addMethods(valueMethods(self, components.stream().map(ParameterSpec::name).toList()));
    }
    return record;
  }

  private ParameterSpec component(JavaProperty property, JavaClass struct) {
    TypeName type = types.value(property.path(), property.field().type());
    return ParameterSpec.builder(type, RecordNames.componentOf(property, struct))
        .addJavadoc(Javadoc.of(property))
        .build();
  }

  private MethodSpec copyingConstructor(JavaClass struct) {
    MethodSpec.Builder constructor =
        MethodSpec.compactConstructorBuilder()
            .addJavadoc("Keeps a read-only copy of each list and map.\n")
            .addModifiers(PUBLIC);
    for (JavaProperty property : struct.properties()) {
      if (isCollection(property)) {
        String name = RecordNames.componentOf(property, struct);
        constructor.addStatement("$1N = $2L($1N)", name, helpers.use("readOnlyCopyOf"));
      }
    }
    return constructor.build();
  }

  private static boolean isCollection(JavaProperty property) {
    return property.field().type().element() != null;
  }

  /** Whether Java's {@code equals} would tell a value from itself after a trip through Spark. */
  private static boolean needsOwnEquals(Type type) {
    Type element = type.element();
    return element != null
        ? needsOwnEquals(element)
        : type == Scalar.BINARY || type == Scalar.VARIANT || type instanceof Decimal;
  }

  /** The method {@code values} takes an argument, so that a component may have its name. */
  private List<MethodSpec> valueMethods(ClassName self, List<String> names) {
    return List.of(
        override("equals", boolean.class)
            .addJavadoc("Compares bytes by content, and decimals by value whatever their scale.\n")
            .addParameter(Object.class, "other")
            .addStatement(
                "return other instanceof $T that$W&& $L(values(this), values(that))",
                self,
                helpers.use("sameValues"))
            .build(),
        override("hashCode", int.class)
            .addStatement("return $L(values(this))", helpers.use("hashOf"))
            .build(),
        override("toString", String.class)
            .addStatement(
                "return $L($S, values(this),$W$L)",
                helpers.use("describeRecord"),
                self.simpleName(),
                each("$S", names))
            .build(),
        MethodSpec.methodBuilder("values")
            .addModifiers(PRIVATE, STATIC)
            .returns(Object[].class)
            .addParameter(self, "of")
            .addStatement("return new $T[] {$L}", Object.class, each("of.$N", names))
            .build());
  }
}
