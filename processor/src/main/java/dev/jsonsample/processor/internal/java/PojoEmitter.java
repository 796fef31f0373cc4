package dev.jsonsample.processor.internal.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.io.Serializable;
import java.util.List;

/**
 * Writes the POJO, with a nested class for each struct.
 *
 * <p>No expression in it names a class or a package, since a key could hide either: a struct {@code
 * objects} hides {@code Objects}, and a field {@code java} then hides {@code java.util.Objects}. So
 * the helpers are imported statically.
 */
final class PojoEmitter {
  private final JavaModel model;
  private final JavaTypes types;

  PojoEmitter(JavaModel model) {
    this.model = model;
    this.types = new JavaTypes(model);
  }

  /** In null-marked code the POJO opts out, since each of its properties may be null. */
  JavaFile.Builder file(boolean nullMarked) {
    // Newer compilers warn that List and Map are not Serializable. The serial version is left to
    // its default, which changes with the fields, as a generated class needs.
    AnnotationSpec serial =
        AnnotationSpec.builder(SuppressWarnings.class).addMember("value", "$S", "serial").build();
    TypeSpec.Builder outer =
        pojo(model.classAt(FieldPath.ROOT))
            .addJavadoc("A record of {@link $T}. Any property may be null.\n", types.schema())
            .addAnnotation(serial);
    if (nullMarked) {
      outer.addAnnotation(Library.NULL_UNMARKED);
    }
    for (JavaClass nested : model.nestedClasses()) {
      outer.addType(
          pojo(nested)
              .addModifiers(STATIC)
              .addJavadoc("The struct at $L.\n", Javadoc.code(nested.path()))
              .build());
    }
    return JavaFile.builder(model.packageName(), outer.build())
        .addStaticImport(Library.POJOS, "describe", "hashOf", "sameValues");
  }

  private TypeSpec.Builder pojo(JavaClass struct) {
    TypeSpec.Builder pojo =
        TypeSpec.classBuilder(struct.name())
            .addModifiers(PUBLIC, FINAL)
            .addSuperinterface(Serializable.class)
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

  /** These work on arrays, because javac overflows its stack on a long chain of operators. */
  private List<MethodSpec> objectMethods(JavaClass struct) {
    ClassName self = types.pojo(struct.path());
    List<String> names = struct.properties().stream().map(JavaProperty::name).toList();
    CodeBlock fields =
        names.stream().map(n -> CodeBlock.of("$N", n)).collect(CodeBlock.joining(",$W"));
    CodeBlock labels =
        names.stream().map(n -> CodeBlock.of(",$W$S", n)).collect(CodeBlock.joining(""));
    return List.of(
        override("equals", boolean.class)
            .addParameter(Object.class, "other")
            .addStatement(
                "return other instanceof $1T$W&& sameValues(values(), (($1T) other).values())",
                self)
            .build(),
        override("hashCode", int.class).addStatement("return hashOf(values())").build(),
        override("toString", String.class)
            .addStatement("return describe($S, values()$L)", struct.name(), labels)
            .build(),
        MethodSpec.methodBuilder("values")
            .addModifiers(PRIVATE)
            .returns(Object[].class)
            .addStatement("return new $T[] {$L}", Object.class, fields)
            .build());
  }

  private static MethodSpec.Builder override(String name, Class<?> returnType) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(PUBLIC)
        .returns(returnType);
  }
}
