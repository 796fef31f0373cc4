package dev.jsonsample.generated;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.mapping.ObjectParser;
import dev.jsonsample.internal.mapping.ObjectPrinter;
import dev.jsonsample.internal.mapping.ObjectStreams;
import dev.jsonsample.internal.mapping.ValueMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The implementation of {@code fromJson}, {@code readJson} and {@code toJson} in a generated class
 * like {@code Event}. It needs no Spark, and threads may share it.
 *
 * @param <T> the generated POJO or record
 */
public final class JsonMapping<T> {
  private final Class<T> pojo;
  private final Shape record;
  private final Options options;
  private final ObjectParser parser;
  private final ObjectStreams streams;
  private final ObjectPrinter printer;
  private final Map<ZoneId, JsonMapping<T>> byZone = new ConcurrentHashMap<>();

  JsonMapping(Class<T> pojo, Shape record, Options options) {
    this.pojo = pojo;
    this.record = record;
    this.options = options;
    ValueMapper mapper = record.mapper();
    this.parser = new ObjectParser((Struct) record.type, options, mapper);
    this.streams = new ObjectStreams((Struct) record.type, options, mapper);
    this.printer = new ObjectPrinter((Struct) record.writtenType(), options.zone(), mapper);
  }

  /** The mapping in which a time with no zone is in this one, and not in UTC. */
  public JsonMapping<T> in(ZoneId zone) {
    return byZone.computeIfAbsent(
        zone,
        id -> new JsonMapping<>(pojo, record, options.with(Map.of(Options.TIME_ZONE, id.getId()))));
  }

  /** The one record in some text, or null if {@code only} passes it over. */
  public @Nullable T fromJson(String json) {
    return pojo.cast(parser.parse(json));
  }

  /** The one record in some UTF-8, or null if {@code only} passes it over. */
  public @Nullable T fromJson(byte[] json) {
    return pojo.cast(parser.parse(json));
  }

  /** The records of a file, which the stream closes. */
  public Stream<T> readJson(Path file) throws IOException {
    return streams.of(file).map(pojo::cast);
  }

  /** The records of some input, which the stream closes. */
  public Stream<T> readJson(InputStream input) {
    return streams.of(input).map(pojo::cast);
  }

  /** A record as a JSON object. */
  public String toJson(T object) {
    return printer.print(object);
  }
}
