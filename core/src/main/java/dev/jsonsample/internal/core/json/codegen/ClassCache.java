package dev.jsonsample.internal.core.json.codegen;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;

/**
 * The generated classes that the tasks of a JVM share, so that each is compiled, and warmed up by
 * the JIT, once. It keeps those of the latest schemas; the others can be unloaded. Thread-safe.
 */
public final class ClassCache<T> {
  static final int MAX_SCHEMAS = 32;

  private final Map<Object, SchemaClasses<T>> byUse = new LinkedHashMap<>(16, 0.75f, true);
  private final LongAdder bytesServed = new LongAdder();

  /** The entry for a key, which must say all that the classes depend on. */
  public synchronized SchemaClasses<T> of(Object key) {
    SchemaClasses<T> classes = byUse.computeIfAbsent(key, unused -> new SchemaClasses<>());
    if (byUse.size() > MAX_SCHEMAS) {
      byUse.remove(byUse.keySet().iterator().next());
    }
    return classes;
  }

  /** Counts the bytes that generated code has handled. It is how a test tells which code ran. */
  public LongAdder bytesServed() {
    return bytesServed;
  }
}
