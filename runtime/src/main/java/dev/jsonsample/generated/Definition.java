package dev.jsonsample.generated;

import dev.jsonsample.TypedReader;
import dev.jsonsample.generated.Shape.Mark;
import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.spark.SparkConnect;
import dev.jsonsample.internal.typed.DefaultTypedReader;
import dev.jsonsample.internal.typed.ReadSettings;
import dev.jsonsample.internal.typed.StaleSamples;
import dev.jsonsample.internal.typed.WriteSettings;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.DataStreamWriter;
import org.jspecify.annotations.Nullable;

/**
 * The implementation behind a generated class like {@code EventSchema}: it holds the schema and the
 * annotation's options, and supplies the encoder, the columns, the reader and the writer. The
 * schema class configures its instance during class initialization, and keeps it private.
 *
 * @param <T> the generated POJO
 */
public final class Definition<T> {
  private final Class<T> pojo;
  private final Shape record;
  private final String format;
  private Map<String, String> options = Map.of();
  private Map<String, String> writeOptions = Map.of();
  private Map<String, String> sampleDigests = Map.of();
  private boolean inferTemporal;
  private boolean sampled;

  /** By whether it is for a Spark Connect client. One JVM can have both kinds of session. */
  private final Map<Boolean, Encoder<T>> encoders = new ConcurrentHashMap<>();

  private volatile @Nullable JsonMapping<T> jsonMapping;

  private Definition(Class<T> pojo, Shape record, String format) {
    this.pojo = pojo;
    this.record = record;
    this.format = format;
  }

  /** The definition of a {@code @JsonSample}. */
  public static <T> Definition<T> json(Class<T> pojo, Shape record) {
    return new Definition<>(pojo, record, ReadSettings.JSON);
  }

  /** The definition of a {@code @CsvSample}. */
  public static <T> Definition<T> csv(Class<T> pojo, Shape record) {
    return new Definition<>(pojo, record, ReadSettings.CSV);
  }

  /** Sets the options for reading the sample's format: each name, followed by its value. */
  public Definition<T> options(String... namesAndValues) {
    options = toMap(namesAndValues);
    return this;
  }

  /** Sets the options that only writing needs to give the samples' form, in the same way. */
  public Definition<T> writeOptions(String... namesAndValues) {
    writeOptions = toMap(namesAndValues);
    return this;
  }

  /** Notes that inference read ISO-8601 text as dates and times. */
  public Definition<T> inferTemporal() {
    inferTemporal = true;
    return this;
  }

  /**
   * Notes that the schema comes from JSON samples, and that each field which had several JSON types
   * in them is marked {@link Shape#mixed}. Older processors say neither, so in their classes any
   * STRING may be such a field.
   */
  public Definition<T> sampled() {
    sampled = true;
    return this;
  }

  /** Notes the samples: each resource path, followed by the SHA-256 of its bytes in hex. */
  public Definition<T> samples(String... pathsAndDigests) {
    sampleDigests = toMap(pathsAndDigests);
    return this;
  }

  /** The columns of a Dataset, as the record's column class. */
  @SuppressWarnings("TypeParameterUnusedInFormals") // As for Place.child.
  public <C> C columns() {
    return Place.ofRow(record).columns();
  }

  /** The columns below a struct column, as the record's column class. */
  @SuppressWarnings("TypeParameterUnusedInFormals") // As for Place.child.
  public <C> C columns(Column struct) {
    return Place.of(struct, record).columns();
  }

  /** The POJO's encoder. */
  public Encoder<T> encoder() {
    return encoder(SparkConnect.isClient());
  }

  private Encoder<T> encoderFor(Dataset<?> data) {
    return encoder(SparkConnect.isClient(data.sparkSession()));
  }

  private Encoder<T> encoder(boolean forClient) {
    return encoders.computeIfAbsent(forClient, record::encoder);
  }

  /** A reader with only the annotation's options. */
  public TypedReader<T> reader(SparkSession spark) {
    return new DefaultTypedReader<>(
        spark,
        settings(),
        rows -> rows.as(encoderFor(rows)),
        () -> CheckedShape.of(record).encoder(SparkConnect.isClient(spark)));
  }

  /** A struct column parsed from JSON text or bytes. */
  public Column fromJson(Column json) {
    return settings().fromJson(json, SparkConnect.isClient());
  }

  /** A writer of files that {@link #reader} takes back. */
  public DataFrameWriter<T> write(Dataset<?> data) {
    return writeSettings().writer(data, encoderFor(data));
  }

  /** The same for a stream. */
  public DataStreamWriter<T> writeStream(Dataset<?> stream) {
    return writeSettings().streamWriter(stream, encoderFor(stream));
  }

  /** A column of JSON text, encoded from a struct. */
  public Column toJson(Column struct) {
    return writeSettings().toJson(struct);
  }

  /** What reads and writes single objects. Neither it nor this method loads a class of Spark's. */
  public JsonMapping<T> jsonMapping() {
    JsonMapping<T> result = jsonMapping;
    if (result == null) {
      String checksKeys = String.valueOf(hasSamples());
      result =
          new JsonMapping<>(
              pojo, record, new Options(options).withDefault(JsonOptions.CHECK_KEYS, checksKeys));
      jsonMapping = result;
    }
    return result;
  }

  /** Throws an {@link AssertionError} unless each sample is as it was at compile time. */
  public void assertUpToDate(Path... sampleFolders) {
    new StaleSamples(pojo, List.of(sampleFolders)).assertNone(sampleDigests);
  }

  private WriteSettings writeSettings() {
    return new WriteSettings(
        (Struct) record.writtenType(), format, new Options(options).with(writeOptions));
  }

  private ReadSettings settings() {
    ExpectedSchema schema =
        new ExpectedSchema(
            (Struct) record.type,
            pathsMarked(Mark.HINTED),
            pathsMarked(Mark.UNTYPED),
            pathsMarked(Mark.MIXED),
            inferTemporal);
    return new ReadSettings(schema, format, options, hasSamples());
  }

  private boolean hasSamples() {
    return sampled || !sampleDigests.isEmpty();
  }

  private Set<FieldPath> pathsMarked(Mark mark) {
    boolean everyPath = mark == Mark.MIXED && !sampled;
    Set<FieldPath> paths = new HashSet<>();
    record.visit(
        FieldPath.ROOT,
        (path, shape) -> {
          if (everyPath || shape.marks.contains(mark)) {
            paths.add(path);
          }
        });
    return paths;
  }

  private static Map<String, String> toMap(String[] pairs) {
    Map<String, String> map = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      map.put(pairs[i], pairs[i + 1]);
    }
    return map;
  }
}
