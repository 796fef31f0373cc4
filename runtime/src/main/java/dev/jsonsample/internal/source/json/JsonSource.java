package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.CheckedSchema;
import dev.jsonsample.internal.spark.ListedRead;
import dev.jsonsample.internal.spark.PrunedSchemas;
import dev.jsonsample.internal.spark.ReadAccumulators;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.files.Codecs;
import dev.jsonsample.internal.spark.files.FolderMatchReader;
import dev.jsonsample.internal.spark.files.FolderTextCheck;
import dev.jsonsample.internal.spark.files.SplitFunction;
import dev.jsonsample.internal.spark.filter.ScanFilter;
import dev.jsonsample.internal.spark.json.SparkJsonOptions;
import dev.jsonsample.internal.spark.plan.EvenSplits;
import dev.jsonsample.internal.spark.plan.FilterPushdown;
import dev.jsonsample.internal.spark.plan.NestedPruning;
import dev.jsonsample.internal.spark.plan.PushdownFormat;
import dev.jsonsample.internal.spark.write.FileSink;
import dev.jsonsample.internal.spark.write.TableInsertRule;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.execution.datasources.json.JsonFileFormat;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;
import scala.collection.Iterator;
import scala.collection.Seq;
import scala.collection.immutable.Map;

/**
 * The Spark file format that reads and writes JSON for {@code format("jsonsample")}. Which records
 * are bad depends on the selected columns, so scans that differ in those must not be merged. Spark
 * 4.3 knows that only of its own JSON format, which this class therefore extends.
 *
 * <p>A method that takes a {@code Seq} is declared twice, because Scala 2.12 and 2.13 mean
 * different types by that name. On either version one of the two overrides Spark's method.
 */
@SuppressWarnings("serial") // Spark 4 makes the superclass serializable, but never serializes it.
public class JsonSource extends JsonFileFormat implements PushdownFormat {
  static final String NAME = "jsonsample";

  /** The schema as the user gave it, if it has a NOT NULL that no rule stands for. */
  private final @Nullable StructType declaredSchema;

  /** The schema before {@link NestedPruning} narrowed it, if it has. */
  private final @Nullable StructType unprunedSchema;

  /** What {@link FilterPushdown} found that each row must meet, if anything. */
  private final @Nullable ScanFilter filter;

  private transient @Nullable Codecs codecs;
  private transient boolean hasInstalledRules;

  public JsonSource() {
    this(DeclaredSchema.take(), null, null);
  }

  private JsonSource(
      @Nullable StructType declaredSchema,
      @Nullable StructType unprunedSchema,
      @Nullable ScanFilter filter) {
    this.declaredSchema = declaredSchema;
    this.unprunedSchema = unprunedSchema;
    this.filter = filter;
  }

  /** Adds to a session the optimizer rules for scans of this format, and inserts into it. */
  public static void installRules(SparkSession spark) {
    NestedPruning.RULE.install(spark);
    FilterPushdown.RULE.install(spark);
    EvenSplits.RULE.install(spark);
    TableInsertRule.install(spark);
  }

  /** Whether Spark's format claims to equal this one. It does unless it is a case class. */
  static boolean equalsSparksFormat() {
    return new JsonFileFormat().equals(new JsonSource(null, null, null));
  }

  /** Unless the read is strict, the fields that a query leaves out can make a record bad. */
  @Override
  public boolean canPrune(Options options) {
    return unprunedSchema == null && Mode.of(options) == Mode.STRICT;
  }

  @Override
  public JsonSource prunedFrom(StructType schema) {
    return new JsonSource(declaredSchema, schema, filter);
  }

  @Override
  public JsonSource filteredBy(@Nullable ScanFilter other) {
    return new JsonSource(declaredSchema, unprunedSchema, other);
  }

  @Override
  public String shortName() {
    return NAME;
  }

  /** Spark asks this while it resolves a read, the one call that comes before it optimizes one. */
  @Override
  public boolean supportDataType(DataType type) {
    Option<SparkSession> session = SparkSession.getActiveSession();
    // It is asked for each field at any depth, and installing is slow, as it uses reflection.
    if (!hasInstalledRules && session.isDefined()) {
      installRules(session.get());
      hasInstalledRules = true;
    }
    return super.supportDataType(type);
  }

  @Override
  public Option<StructType> inferSchema(
      SparkSession spark, Map<String, String> options, Seq<FileStatus> files) {
    return Option.apply(JsonInference.columnsOf(new ListedRead(this, spark, options, files)));
  }

  public Option<StructType> inferSchema(
      SparkSession spark,
      Map<String, String> options,
      scala.collection.immutable.Seq<FileStatus> files) {
    return inferSchema(spark, options, (Seq<FileStatus>) files);
  }

  @Override
  public OutputWriterFactory prepareWrite(
      SparkSession spark, Job job, Map<String, String> options, StructType schema) {
    return FileSink.json(spark, job, Scala.toJavaMap(options), schema);
  }

  /** Whether a file is a document is for its tasks to find out; the driver opens no file. */
  @Override
  public boolean isSplitable(SparkSession spark, Map<String, String> options, Path path) {
    if (codecs == null) {
      codecs = new Codecs(spark.sessionState().newHadoopConfWithOptions(options));
    }
    return readOptions(spark, options).allowsSplitting() && codecs.isSplittable(path);
  }

  @Override
  public Function1<PartitionedFile, Iterator<InternalRow>> buildReaderWithPartitionValues(
      SparkSession spark,
      StructType dataSchema,
      StructType partitionSchema,
      StructType requiredSchema,
      Seq<Filter> filters,
      Map<String, String> options,
      Configuration hadoop) {
    installRules(spark);
    StructType schema = unprunedSchema == null ? dataSchema : unprunedSchema;
    JsonOptions parsed =
        new JsonOptions(CheckedSchema.withStoredMatch(schema, readOptions(spark, options).all()));
    // Under its own modes Spark ignores NOT NULL, and we give the same rows.
    if (declaredSchema != null && !parsed.mode().isSparks()) {
      schema = PrunedSchemas.withRulesOf(declaredSchema, schema);
    }
    JsonOptions inFiles = parsed.inFolders(List.of(partitionSchema.fieldNames()));
    ReadPlan plan =
        parsed.mode() == Mode.CHECKED
            ? ReadPlan.checked(schema, requiredSchema, partitionSchema, inFiles)
            : new ReadPlan(
                schema,
                PrunedSchemas.withRulesOf(schema, requiredSchema),
                inFiles,
                Scala.toJavaList(filters),
                filter);
    Function1<PartitionedFile, Iterator<InternalRow>> reader;
    if (plan.needsSparksSource() || plan.selectsOnlyCorruptRecords()) {
      reader =
          SparkInternals.buildReader(
              new JsonFileFormat(),
              spark,
              dataSchema,
              partitionSchema,
              requiredSchema,
              filters,
              options,
              hadoop);
      if (plan.findsLayouts()) {
        reader = new LinesOnlyReader(spark, hadoop, plan.options(), reader);
      }
    } else {
      plan.checkDecoder();
      ReadAccumulators accumulators = new ReadAccumulators();
      reader =
          new SplitFunction(
              spark,
              hadoop,
              plan.columns(),
              partitionSchema,
              () -> JsonRowReader.opener(plan, accumulators));
    }
    return FolderTextCheck.around(
        FolderMatchReader.around(reader, parsed.all(), partitionSchema),
        parsed.mode() == Mode.CHECKED ? CheckedSchema.recordOf(schema) : schema,
        partitionSchema);
  }

  public Function1<PartitionedFile, Iterator<InternalRow>> buildReaderWithPartitionValues(
      SparkSession spark,
      StructType dataSchema,
      StructType partitionSchema,
      StructType requiredSchema,
      scala.collection.immutable.Seq<Filter> filters,
      Map<String, String> options,
      Configuration hadoop) {
    return buildReaderWithPartitionValues(
        spark, dataSchema, partitionSchema, requiredSchema, (Seq<Filter>) filters, options, hadoop);
  }

  private static JsonOptions readOptions(SparkSession spark, Map<String, String> options) {
    return SparkJsonOptions.of(Scala.toJavaMap(options), spark);
  }

  /** Spark 4's case class asks this in its {@code equals}, which keeps cached scans apart. */
  public boolean canEqual(Object other) {
    return other instanceof JsonSource;
  }

  /**
   * Spark shares scans whose formats are equal, and sees the rules in these schemas nowhere else.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JsonSource
        && Objects.equals(declaredSchema, ((JsonSource) other).declaredSchema)
        && Objects.equals(unprunedSchema, ((JsonSource) other).unprunedSchema)
        && Objects.equals(filter, ((JsonSource) other).filter);
  }

  @Override
  public int hashCode() {
    return Objects.hash(NAME, declaredSchema, unprunedSchema, filter);
  }

  @Override
  public String toString() {
    return filter == null ? NAME : NAME + " filtering on " + filter;
  }
}
