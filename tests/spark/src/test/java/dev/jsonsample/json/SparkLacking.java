package dev.jsonsample.json;

import dev.jsonsample.internal.source.json.JsonSource;
import java.net.URL;
import java.net.URLClassLoader;
import org.apache.spark.sql.execution.datasources.FileFormat;

/** A second copy of the runtime's internals, for which one of Spark's classes does not exist. */
final class SparkLacking extends URLClassLoader {
  private final String hidden;

  SparkLacking(Class<?> hidden) {
    super(
        new URL[] {JsonSource.class.getProtectionDomain().getCodeSource().getLocation()},
        JsonSource.class.getClassLoader());
    this.hidden = hidden.getName();
  }

  FileFormat newSource() throws ReflectiveOperationException {
    return loadClass(JsonSource.class.getName())
        .asSubclass(FileFormat.class)
        .getConstructor()
        .newInstance();
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (name.equals(hidden)) {
      throw new ClassNotFoundException(name);
    }
    if (!name.startsWith("dev.jsonsample.internal.") || name.contains(".internal.core.")) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded == null ? findClass(name) : loaded;
  }
}
