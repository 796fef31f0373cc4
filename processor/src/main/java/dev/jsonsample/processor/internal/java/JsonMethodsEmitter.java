package dev.jsonsample.processor.internal.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;

/** Writes {@code fromJson}, {@code readJson} and {@code toJson}, the methods that need no Spark. */
final class JsonMethodsEmitter {
  /** The static method that gives the {@code JsonMapping}, on which each of them makes one call. */
  static final String MAPPING = "jsonMapping";

  private final JavaModel model;
  private final JavaTypes types;
  private final ClassName pojo;
  private final ClassName holder;
  private final boolean hasMethods;

  JsonMethodsEmitter(JavaModel model) {
    this.model = model;
    this.types = new JavaTypes(model);
    this.pojo = types.pojo(FieldPath.ROOT);
    this.holder = types.shape(FieldPath.ROOT);
    this.hasMethods = !model.schema.request.csv && (canImport() || !hidesSchemaClass());
  }

  /** Java imports nothing from the unnamed package. */
  private boolean canImport() {
    return !model.packageName().isEmpty();
  }

  private boolean hidesSchemaClass() {
    return Stream.concat(
            model.nestedClasses().stream().map(JavaClass::name),
            model.classAt(FieldPath.ROOT).properties().stream().map(JavaProperty::name))
        .anyMatch(model.schemaName()::equals);
  }

  /** A key can hide the schema class and its package, but not a static import. */
  JavaFile.Builder addImport(JavaFile.Builder file) {
    return hasMethods && canImport() ? file.addStaticImport(holder, MAPPING) : file;
  }

  void addMethods(TypeSpec.Builder type) {
    if (!hasMethods) {
      return;
    }
    if (!model.hasRecords()) {
      type.addField(
          FieldSpec.builder(long.class, "serialVersionUID", PRIVATE, STATIC, FINAL)
              .initializer("$LL", SerialVersion.of(model.classAt(FieldPath.ROOT), types))
              .build());
    }
    for (boolean zoned : List.of(false, true)) {
      type.addMethod(delegate(fromJson(String.class, "text"), "fromJson(json)", zoned))
          .addMethod(delegate(fromJson(byte[].class, "UTF-8"), "fromJson(json)", zoned))
          .addMethod(delegate(readFile(), "readJson(file)", zoned))
          .addMethod(delegate(readStream(), "readJson(input)", zoned))
          .addMethod(delegate(toJson(), "toJson(this)", zoned));
    }
  }

  private MethodSpec.Builder fromJson(Class<?> source, String form) {
    String otherKinds = model.schema.request.only == null ? "" : ", or null for another kind";
    return MethodSpec.methodBuilder("fromJson")
        .addJavadoc("The one record in this $L$L.\n", form, otherKinds)
        .addModifiers(PUBLIC, STATIC)
        .returns(pojo)
        .addParameter(source, "json");
  }

  private MethodSpec.Builder readFile() {
    return readJson()
        .addJavadoc("The records of a file, read on demand. Close the stream.\n")
        .addParameter(Path.class, "file")
        .addException(IOException.class);
  }

  private MethodSpec.Builder readStream() {
    return readJson()
        .addJavadoc("The records of UTF-8 input, read on demand. Closing the stream closes it.\n")
        .addParameter(InputStream.class, "input");
  }

  private MethodSpec.Builder readJson() {
    TypeName stream = ParameterizedTypeName.get(ClassName.get(Stream.class), pojo);
    return MethodSpec.methodBuilder("readJson").addModifiers(PUBLIC, STATIC).returns(stream);
  }

  private static MethodSpec.Builder toJson() {
    return MethodSpec.methodBuilder("toJson")
        .addJavadoc("This record as compact JSON, with the sample's keys and formats.\n")
        .addModifiers(PUBLIC)
        .returns(String.class);
  }

  private MethodSpec delegate(MethodSpec.Builder method, String call, boolean zoned) {
    if (zoned) {
      method.addParameter(ZoneId.class, "zone");
    }
    return method
        .addJavadoc("A time whose text has no zone is in $L.\n", zoned ? "the given one" : "UTC")
        .addStatement("return $T." + MAPPING + "()$L.$L", holder, zoned ? ".in(zone)" : "", call)
        .build();
  }
}
