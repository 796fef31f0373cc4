package dev.jsonsample.processor.internal.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;

/**
 * Writes a record's builder, and the two methods that start one.
 *
 * <pre>{@code
 * public static final class Builder {
 *   private Long id;
 *
 *   public Builder id(Long id) {
 *     this.id = id;
 *     return this;
 *   }
 *
 *   public Msg build() {
 *     return new Msg(id);
 *   }
 * }
 * }</pre>
 */
final class BuilderEmitter {
  private BuilderEmitter() {}

  static void addBuilder(TypeSpec.Builder record, ClassName self, List<ParameterSpec> components) {
    ClassName builder = self.nestedClass(RecordNames.BUILDER);
    MethodSpec.Builder toBuilder =
        MethodSpec.methodBuilder("toBuilder")
            .addJavadoc("A builder that starts with the values of this record.\n")
            .addModifiers(PUBLIC)
            .returns(builder)
            .addStatement("$1T copy = new $1T()", builder);
    components.forEach(component -> toBuilder.addStatement("copy.$1N = this.$1N", component));
    record
        .addMethod(
            MethodSpec.methodBuilder("builder")
                .addJavadoc("A builder whose values are all null.\n")
                .addModifiers(PUBLIC, STATIC)
                .returns(builder)
                .addStatement("return new $T()", builder)
                .build())
        .addMethod(toBuilder.addStatement("return copy").build())
        .addType(builderClass(builder, self, components));
  }

  private static TypeSpec builderClass(
      ClassName name, ClassName record, List<ParameterSpec> components) {
    TypeSpec.Builder builder =
        TypeSpec.classBuilder(name)
            .addJavadoc("Collects the values of a new {@link $T}.\n", record)
            .addModifiers(PUBLIC, STATIC, FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    for (ParameterSpec component : components) {
      builder
          .addField(component.type(), component.name(), PRIVATE)
          .addMethod(
              MethodSpec.methodBuilder(component.name())
                  .addJavadoc("Sets {@link $T#$N()}.\n", record, component)
                  .addModifiers(PUBLIC)
                  .returns(name)
                  .addParameter(component.type(), component.name())
                  .addStatement("this.$1N = $1N", component)
                  .addStatement("return this")
                  .build());
    }
    CodeBlock values =
        ValueMethods.each("$N", components.stream().map(ParameterSpec::name).toList());
    return builder
        .addMethod(
            MethodSpec.methodBuilder("build")
                .addJavadoc("A record with the current values. The builder can be used again.\n")
                .addModifiers(PUBLIC)
                .returns(record)
                .addStatement("return new $T($L)", record, values)
                .build())
        .build();
  }
}
