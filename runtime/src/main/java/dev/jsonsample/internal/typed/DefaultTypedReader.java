package dev.jsonsample.internal.typed;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.inline;

import dev.jsonsample.Checked;
import dev.jsonsample.DriftReport;
import dev.jsonsample.TypedReader;
import dev.jsonsample.internal.spark.SparkConnect;
import dev.jsonsample.internal.spark.SparkVersion;
import dev.jsonsample.internal.spark.plan.EvenSplits;
import dev.jsonsample.internal.typed.ReadRequest.ReaderMethod;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** The one {@link TypedReader}. */
public final class DefaultTypedReader<T> implements TypedReader<T> {
  private static final String DRIFT_REMEDY =
      "Run it in a job on classic Spark, or run the drift command of jsonsample-cli.";

  private final SparkSession spark;
  private final ReadSettings settings;
  private final Function<Dataset<Row>, Dataset<T>> typed;
  private final @Nullable Supplier<Encoder<Checked<T>>> checked;

  /**
   * Creates a reader.
   *
   * @param typed gives rows that have the schema's columns their type
   * @param checked gives the encoder for {@link #checked}; null if the settings refuse that
   */
  public DefaultTypedReader(
      SparkSession spark,
      ReadSettings settings,
      Function<Dataset<Row>, Dataset<T>> typed,
      @Nullable Supplier<Encoder<Checked<T>>> checked) {
    SparkVersion.requireSupported();
    this.spark = spark;
    this.settings = settings;
    this.typed = typed;
    this.checked = checked;
  }

  @Override
  public TypedReader<T> format(String source) {
    return new DefaultTypedReader<>(spark, settings.withFormat(source), typed, checked);
  }

  @Override
  public TypedReader<T> option(String key, String value) {
    return options(Map.of(key, value));
  }

  @Override
  public TypedReader<T> options(Map<String, String> options) {
    return new DefaultTypedReader<>(spark, settings.withOptions(options), typed, checked);
  }

  @Override
  public TypedReader<Row> rescuing() {
    return new DefaultTypedReader<>(spark, settings.withRescuing(), Function.identity(), null);
  }

  @Override
  public TypedReader<Checked<T>> checked() {
    ReadSettings checking = settings.withChecking();
    Supplier<Encoder<Checked<T>>> encoder = Objects.requireNonNull(checked);
    return new DefaultTypedReader<>(spark, checking, rows -> rows.as(encoder.get()), null);
  }

  @Override
  public DriftReport drift(String... paths) {
    SparkConnect.refuse(spark, "drift", DRIFT_REMEDY);
    Dataset<Row> read = new SourceLoader(spark, settings.forDrift()).batch(paths);
    return DriftCheck.ofFiles(read, settings);
  }

  @Override
  public DriftReport drift(Dataset<String> texts) {
    SparkConnect.refuse(spark, "drift", DRIFT_REMEDY);
    return DriftCheck.ofValues(texts, settings);
  }

  @Override
  public Dataset<T> table(String name) {
    if (isClient()) {
      return onServer(ReaderMethod.TABLE, name);
    }
    return typed.apply(
        new SourceLoader(spark, settings.withFormat(SourceLoader.TABLE)).catalogTable(name));
  }

  @Override
  public Dataset<T> load(String... paths) {
    // A database needs no listing, and its password then stays out of the request's text.
    if (isClient() && !settings.format().equals(SourceLoader.JDBC)) {
      return onServer(ReaderMethod.LOAD, paths);
    }
    if (settings.isText()) {
      EvenSplits.RULE.install(spark);
    }
    return read(settings, loader -> loader.batch(paths));
  }

  @Override
  public Dataset<T> stream(String path) {
    return isClient()
        ? onServer(ReaderMethod.STREAM, path)
        : read(settings, loader -> loader.stream(path));
  }

  private boolean isClient() {
    return SparkConnect.isClient(spark);
  }

  private Dataset<T> onServer(ReaderMethod method, String... arguments) {
    return typed.apply(ReadRequest.send(spark, settings, method, arguments));
  }

  private Dataset<T> read(ReadSettings chosen, Function<SourceLoader, Dataset<Row>> route) {
    return typed.apply(
        chosen.isChecked()
            ? CheckedLoader.load(spark, chosen, route)
            : route.apply(new SourceLoader(spark, chosen)));
  }

  @Override
  public Dataset<T> json(Dataset<String> texts) {
    Column records = settings.recordsIn(col("text"), isClient());
    return typed.apply(texts.toDF("text").select(inline(records)));
  }

  @Override
  public Dataset<T> csv(Dataset<String> lines) {
    return read(settings.withFormat(ReadSettings.CSV), loader -> loader.csvLines(lines));
  }

  @Override
  public Dataset<T> jdbc(String url, String table, Properties properties) {
    return jdbc(reader -> reader.jdbc(url, table, properties));
  }

  @Override
  public Dataset<T> jdbc(
      String url,
      String table,
      String columnName,
      long lowerBound,
      long upperBound,
      int numPartitions,
      Properties properties) {
    return jdbc(
        reader ->
            reader.jdbc(url, table, columnName, lowerBound, upperBound, numPartitions, properties));
  }

  @Override
  public Dataset<T> jdbc(String url, String table, String[] predicates, Properties properties) {
    return jdbc(reader -> reader.jdbc(url, table, predicates, properties));
  }

  private Dataset<T> jdbc(Function<DataFrameReader, Dataset<Row>> read) {
    return typed.apply(new SourceLoader(spark, settings.withFormat(SourceLoader.JDBC)).table(read));
  }

  @Override
  public Column fromJson(Column json) {
    return settings.fromJson(json, isClient());
  }
}
