package dev.jsonsample.internal.core.json.codegen;

import java.io.Serializable;

/** Compiles Java source at run time. Core has no compiler, so its caller supplies one. */
public interface SourceCompiler extends Serializable {
  /**
   * Compiles one class of the unnamed package, and loads it with a new child of the loader of
   * {@code base}. The class can thus be unloaded, and sees only what is public or protected.
   */
  <T> Class<? extends T> compile(String className, String source, Class<T> base);
}
