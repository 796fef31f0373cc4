package dev.jsonsample.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.ForwardingStandardJavaFileManager;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * A javac that keeps the class path open between compilations, since opening Spark's jars costs
 * several times as much as compiling a sample. Each compilation's output stays its own, in memory.
 */
public final class WarmJavac {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  private static final StandardJavaFileManager FILES =
      new ForwardingStandardJavaFileManager(JAVAC.getStandardFileManager(null, null, UTF_8)) {
        @Override
        public void close() {}
      };

  private WarmJavac() {}

  public static Compiler javac() {
    InvocationHandler sharingFiles =
        (proxy, method, arguments) ->
            method.getName().equals("getStandardFileManager")
                ? FILES
                : method.invoke(JAVAC, arguments);
    return Compiler.compiler(
        (JavaCompiler)
            Proxy.newProxyInstance(
                WarmJavac.class.getClassLoader(),
                new Class<?>[] {JavaCompiler.class},
                sharingFiles));
  }
}
