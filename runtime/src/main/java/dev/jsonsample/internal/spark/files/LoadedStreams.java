package dev.jsonsample.internal.spark.files;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.sql.execution.datasources.DataSource;

/**
 * Keeps each stream's source from {@code load()} until its query starts. By then the sample or the
 * partition folders may have changed, and Spark matches a batch's columns to the query's by
 * position. All that the two calls share is one object, which holds the options.
 */
final class LoadedStreams {
  private static final Map<WeakReference<Object>, DataSource> SOURCES = new ConcurrentHashMap<>();

  private LoadedStreams() {}

  static void put(Object options, DataSource source) {
    SOURCES.keySet().removeIf(key -> key.get() == null);
    SOURCES.put(new WeakReference<>(options), source);
  }

  @SuppressWarnings("ReferenceEquality") // Streams with equal options may differ in their schemas.
  static Optional<DataSource> get(Object options) {
    return SOURCES.entrySet().stream()
        .filter(entry -> entry.getKey().get() == options)
        .map(Map.Entry::getValue)
        .findAny();
  }
}
