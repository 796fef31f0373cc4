package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.core.json.codegen.SourceCompiler;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/** Compiles with Janino, which every Spark ships for its own generated code. */
public enum JaninoCompiler implements SourceCompiler {
  INSTANCE;

  @Override
  public <T> Class<? extends T> compile(String className, String source, Class<T> base) {
    SimpleCompiler compiler = new SimpleCompiler();
    // The default is the thread's loader, which on an executor may not see the base class.
    compiler.setParentClassLoader(base.getClassLoader());
    try {
      compiler.cook(source);
      return compiler.getClassLoader().loadClass(className).asSubclass(base);
    } catch (CompileException | ClassNotFoundException e) {
      throw new IllegalStateException("Cannot compile the generated class " + className, e);
    }
  }
}
