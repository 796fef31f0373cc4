package dev.jsonsample.processor.internal.java;

import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.util.List;

/**
 * The pieces of {@code equals}, {@code hashCode} and {@code toString} that POJOs and records share.
 * They work on arrays, because javac overflows its stack on a long chain of operators.
 */
final class ValueMethods {
  private ValueMethods() {}

  static MethodSpec.Builder override(String name, Class<?> returnType) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(PUBLIC)
        .returns(returnType);
  }

  /** Each name in the given format, such as {@code $S}, between commas where a line may break. */
  static CodeBlock each(String format, List<String> names) {
    return names.stream().map(name -> CodeBlock.of(format, name)).collect(CodeBlock.joining(",$W"));
  }
}
