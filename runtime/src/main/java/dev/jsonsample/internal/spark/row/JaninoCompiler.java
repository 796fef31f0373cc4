package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.core.json.codegen.SourceCompiler;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/** Compiles with Janino, which every Spark ships for its own generated code. */
public enum JaninoCompiler implements SourceCompiler {
  INSTANCE;

  @Override
  public <T> Class<? extends T> compile(String className, String source, Class<T> base) {
    // Janino's default is the thread's loader, which on an executor may not see the base class.
    return compile(className, source, base, base.getClassLoader());
  }

  /** The same for source that names classes which only this loader sees. */
  public <T> Class<? extends T> compile(
      String className, String source, Class<T> base, ClassLoader parent) {
    SimpleCompiler compiler = new SimpleCompiler();
    compiler.setParentClassLoader(parent);
    try {
      compiler.cook(source);
      return compiler.getClassLoader().loadClass(className).asSubclass(base);
    } catch (CompileException | ClassNotFoundException e) {
      throw new IllegalStateException("Cannot compile the generated class " + className, e);
    }
  }
}
