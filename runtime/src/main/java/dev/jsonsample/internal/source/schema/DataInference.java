package dev.jsonsample.internal.source.schema;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.define.DataProfile;
import dev.jsonsample.internal.core.define.Diagnostics;
import dev.jsonsample.internal.core.define.ResolvedSchema;
import dev.jsonsample.internal.core.define.SchemaSettings;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.mapping.Failures;
import dev.jsonsample.internal.source.summary.SummaryJob;
import dev.jsonsample.internal.spark.FileRelation;
import dev.jsonsample.internal.spark.ListedRead;
import dev.jsonsample.internal.spark.plan.FolderColumns;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Infers the schema of files, in a Spark job that profiles each split. */
public final class DataInference<P extends DataProfile<P>> {
  private final SummaryJob<P> job;
  private final SummaryJob.SerializableSupplier<SplitProfiler<P>> profilers;

  public DataInference(
      SummaryJob<P> job, SummaryJob.SerializableSupplier<SplitProfiler<P>> profilers) {
    this.job = job;
    this.profilers = profilers;
  }

  /** The error for an option that would change the result, and that inference lacks. */
  public static IllegalArgumentException lacking(String option) {
    return new IllegalArgumentException(
        "jsonsample does not infer a schema under the option `"
            + option
            + "`. "
            + SchemaMessages.GIVE_A_SCHEMA);
  }

  /**
   * The columns of the files.
   *
   * @throws BadRecordException at a record that the mode does not tolerate, or past a limit
   * @throws IllegalArgumentException if an option is not valid, or the data gives no schema
   */
  public StructType columnsOf(ListedRead read, SchemaOptions options) {
    SchemaSettings settings = options.settings();
    SamplingRatio sampling = new SamplingRatio(settings.options());
    List<FileStatus> selected =
        read.files().stream().filter(file -> file.getLen() > 0).collect(toList());
    Optional<RecordMatch> only = RecordMatch.of(settings.options());
    if (only.isPresent() && selected.stream().anyMatch(f -> folderOf(f, only.get()).isPresent())) {
      // As in a read, the folders tell the kind, since partitionBy takes that key out of records.
      selected.removeIf(
          f -> folderOf(f, only.get()).filter(only.get().values()::contains).isEmpty());
      settings = settings.withOptions(settings.options().without(RecordMatch.OPTION));
    }
    selected = sampling.choose(selected);
    if (selected.isEmpty()) {
      throw new IllegalArgumentException(
          "There is no data to infer a schema from. " + SchemaMessages.GIVE_A_SCHEMA);
    }

    P profile = profile(read.relationOf(selected, settings.options()), settings, sampling);
    String name = selected.get(0).getPath() + (selected.size() > 1 ? " and the other files" : "");
    Diagnostics report = new Diagnostics();
    ResolvedSchema schema =
        SchemaMessages.logOrThrow(profile.toSchema(settings, name, report), report);
    logResult(profile, name, sampling);

    return (profile.damaged() > 0 ? withCorruptColumn(options, read.spark()) : options)
        .columnsOf(schema);
  }

  /** As in Spark, a PERMISSIVE read has that column unasked only if there are malformed records. */
  private static SchemaOptions withCorruptColumn(SchemaOptions options, SparkSession spark) {
    SchemaSettings settings = options.settings();
    String name = spark.conf().get("spark.sql." + Options.CORRUPT_COLUMN);
    return new SchemaOptions(
        settings.withOptions(settings.options().withDefault(Options.CORRUPT_COLUMN, name)));
  }

  private static Optional<String> folderOf(FileStatus file, RecordMatch only) {
    return FolderColumns.valueIn(file.getPath(), name -> only.isInFolderNames(List.of(name)));
  }

  private P profile(FileRelation files, SchemaSettings settings, SamplingRatio sampling) {
    SummaryJob.SerializableSupplier<SplitProfiler<P>> factory =
        profilers; // This object stays on the driver.
    try {
      return job.run(files, () -> summarizer(factory.get(), settings, sampling));
    } catch (Exception failure) { // Spark's own is checked, and not declared.
      for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
        if (cause instanceof ReadException) {
          throw forOptions(Failures.of((ReadException) cause));
        } else if (cause instanceof BadRecordException) {
          throw forOptions((BadRecordException) cause);
        }
      }
      throw failure;
    }
  }

  /** Public because a serializable lambda calls it. */
  public static <P> SummaryJob.Summarizer<P> summarizer(
      SplitProfiler<P> profiler, SchemaSettings settings, SamplingRatio sampling) {
    return (split, profile) -> profiler.profile(settings, split, sampling.limitIn(split), profile);
  }

  /** The failure without the page of text that Spark puts around that of a job. */
  private static BadRecordException forOptions(BadRecordException failure) {
    return new BadRecordException(
        SchemaMessages.forOptions(String.valueOf(failure.getMessage())),
        failure.getFile(),
        failure.getOffset(),
        failure.getPath());
  }

  private static void logResult(DataProfile<?> profile, String name, SamplingRatio sampling) {
    StringBuilder text = new StringBuilder();
    text.append(
        String.format(
            Locale.ROOT, "Inferred a schema from %,d records of %s.", profile.records(), name));
    if (profile.damaged() > 0) {
      text.append(String.format(Locale.ROOT, " Passed over %,d malformed.", profile.damaged()));
    }
    if (!sampling.takesAll()) {
      text.append(" Under `samplingRatio`, a field that only other records have is not read.");
    }
    text.append(
        " To keep the schema, so that the next read has one pass, save df.schema.json() as a file"
            + " and name that in the option `schemaFile`.");
    SchemaMessages.LOG.warn("{}", text);
  }
}
