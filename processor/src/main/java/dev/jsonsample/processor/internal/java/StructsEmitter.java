package dev.jsonsample.processor.internal.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;

/** Writes {@code Structs}, which has a {@code StructType} constant for each nested struct. */
final class StructsEmitter {
  /** A static initializer holds 64 KB, and a constant takes nine bytes of it. */
  private static final int CONSTANTS_PER_CLASS = 5_000;

  private final JavaTypes types;

  StructsEmitter(JavaTypes types) {
    this.types = types;
  }

  /** {@code Structs}, followed by interfaces that hold the constants which do not fit in it. */
  List<TypeSpec> structsOf(List<JavaClass> nested) {
    TypeSpec.Builder structs =
        TypeSpec.classBuilder("Structs")
            .addJavadoc("The type of each nested struct.\n")
            .addModifiers(PUBLIC, STATIC, FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    List<TypeSpec> classes = new ArrayList<>();
    List<List<JavaClass>> parts = Parts.of(nested, CONSTANTS_PER_CLASS);
    for (int i = 0; i < parts.size(); i++) {
      List<FieldSpec> constants = parts.get(i).stream().map(this::constant).toList();
      if (i == 0) {
        structs.addFields(constants);
      } else {
        String name = "Structs" + (i + 1);
        structs.addSuperinterface(types.schema().nestedClass(name));
        classes.add(TypeSpec.interfaceBuilder(name).addFields(constants).build());
      }
    }
    classes.add(0, structs.build());
    return classes;
  }

  private FieldSpec constant(JavaClass struct) {
    return FieldSpec.builder(Library.STRUCT_TYPE, struct.constant(), PUBLIC, STATIC, FINAL)
        .addJavadoc("The type of $L.\n", Javadoc.code(struct.path()))
        .initializer("$T.SHAPE.structType()", types.shape(struct.path()))
        .build();
  }
}
