package dev.jsonsample.processor.internal.java;

import static dev.jsonsample.processor.internal.java.ValueMethods.each;
import static dev.jsonsample.processor.internal.java.ValueMethods.override;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;

/** Writes the POJO of a struct: a JavaBean with value equality. */
final class PojoEmitter implements ClassEmitter {
  private final JavaTypes types;
  private final StaticImports helpers;

  PojoEmitter(JavaTypes types, StaticImports helpers) {
    this.types = types;
    this.helpers = helpers;
  }

  @Override
  public TypeSpec.Builder classOf(JavaClass struct) {
    TypeSpec.Builder pojo =
        TypeSpec.classBuilder(struct.name())
            .addModifiers(PUBLIC, FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("Creates an object whose properties are all null.\n")
                    .addModifiers(PUBLIC)
                    .build());
    struct.properties().forEach(property -> addProperty(pojo, property));
    return pojo.addMethods(objectMethods(struct));
  }

  private void addProperty(TypeSpec.Builder pojo, JavaProperty property) {
    TypeName type = types.value(property.path(), property.field().type());
    String name = property.name();
    pojo.addField(type, name, PRIVATE)
        .addMethod(
            MethodSpec.methodBuilder(property.getter())
                .addJavadoc(Javadoc.of(property))
                .addModifiers(PUBLIC)
                .returns(type)
                .addStatement("return $N", name)
                .build())
        .addMethod(
            MethodSpec.methodBuilder(property.setter())
                .addJavadoc("Sets $L.\n", Javadoc.code(property.path()))
                .addModifiers(PUBLIC)
                .addParameter(type, name)
                .addStatement("this.$1N = $1N", name)
                .build());
  }

  private List<MethodSpec> objectMethods(JavaClass struct) {
    ClassName self = types.pojo(struct.path());
    List<String> names = struct.properties().stream().map(JavaProperty::name).toList();
    return List.of(
        override("equals", boolean.class)
            .addParameter(Object.class, "other")
            .addStatement(
                "return other instanceof $1T$W&& $2L(values(), (($1T) other).values())",
                self,
                helpers.use("sameValues"))
            .build(),
        override("hashCode", int.class)
            .addStatement("return $L(values())", helpers.use("hashOf"))
            .build(),
        override("toString", String.class)
            .addStatement(
                "return $L($S, values(),$W$L)",
                helpers.use("describe"),
                struct.name(),
                each("$S", names))
            .build(),
        MethodSpec.methodBuilder("values")
            .addModifiers(PRIVATE)
            .returns(Object[].class)
            .addStatement("return new $T[] {$L}", Object.class, each("$N", names))
            .build());
  }
}
