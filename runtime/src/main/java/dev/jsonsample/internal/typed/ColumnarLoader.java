package dev.jsonsample.internal.typed;

import dev.jsonsample.internal.bind.ReadSchemas;
import dev.jsonsample.internal.bind.SourceBinding;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.files.Footers;
import dev.jsonsample.internal.spark.plan.FolderColumns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkException;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * Loads Parquet or ORC files, which have types of their own but can be asked for fewer or more
 * fields. Spark reads all files in one type for each column, so files from before and after a field
 * was widened are loaded apart, and joined by a union.
 */
final class ColumnarLoader {
  private static final String MERGE_SCHEMA = "mergeSchema";
  private static final String BASE_PATH = "basePath";

  /** Spark's switch for paths that it has listed itself, whose names may hold {@code [} or *. */
  private static final String GLOB_PATHS = "__globPaths__";

  private final SparkSession spark;
  private final String format;
  private final Options options;
  private final SourceBinding binding;
  private final ReadSchemas readSchemas;

  ColumnarLoader(
      SparkSession spark,
      String format,
      Options options,
      SourceBinding binding,
      ReadSchemas readSchemas) {
    this.spark = spark;
    this.format = format;
    this.options = options;
    this.binding = binding;
    this.readSchemas = readSchemas;
  }

  Dataset<Row> batch(String... paths) {
    Dataset<Row> stored;
    try {
      stored = this.<SparkException>load(paths);
    } catch (SparkException cannotMerge) {
      // Any other cause fails this load too.
      Dataset<Row> unmerged = reader().option(MERGE_SCHEMA, false).load(paths);
      return byFooter(unmerged).orElseThrow(() -> SparkInternals.rethrow(cannotMerge));
    }
    return mayBeMixed(stored)
        ? byFooter(stored).orElseGet(() -> asOne(stored, paths))
        : asOne(stored, paths);
  }

  /**
   * One file of an older type is a sign of others in a newer one. Parquet would fail on those, but
   * ORC would cut their values to fit, so there any other type than the schema's is a sign. Spark
   * merges decimals to the widest, and Spark 3.5 then fails on the Parquet files of the others.
   */
  private boolean mayBeMixed(Dataset<Row> stored) {
    StructType types = inFiles(stored);
    return isOrc()
        ? readSchemas.hasOtherType(types)
        : readSchemas.hasOlderType(types) || (mergesParquet() && readSchemas.hasDecimal(types));
  }

  private boolean mergesParquet() {
    return options
        .flag(MERGE_SCHEMA)
        .orElseGet(() -> Boolean.parseBoolean(spark.conf().get("spark.sql.parquet.mergeSchema")));
  }

  /** What a stream asks for, going by the files that are there. Empty if there are none. */
  Optional<StructType> schemaOfFilesSoFar(String path) {
    try {
      Dataset<Row> stored = this.<AnalysisException>load(path);
      if (isOrc() && readSchemas.hasOlderType(inFiles(stored))) {
        throw new IllegalArgumentException(
            "The ORC files have a column in a narrower type than the schema's, and a stream would"
                + " cut the values of newer files to that type. Read the older files in a batch.");
      }
      return Optional.of(schemaToRequest(stored.schema(), FolderColumns.of(stored)));
    } catch (AnalysisException noFilesYet) {
      return Optional.empty();
    }
  }

  private boolean isOrc() {
    return format.equals("orc");
  }

  /** The columns without those from folders' names, whose types Spark has only guessed. */
  private static StructType inFiles(Dataset<Row> stored) {
    List<StructField> inFiles = new ArrayList<>(List.of(stored.schema().fields()));
    List<String> partitions = FolderColumns.of(stored);
    inFiles.removeIf(field -> partitions.contains(field.name()));
    return DataTypes.createStructType(inFiles);
  }

  private Dataset<Row> asOne(Dataset<Row> stored, String... paths) {
    StructType wanted = schemaToRequest(stored.schema(), FolderColumns.of(stored));
    boolean listAgain = !wanted.catalogString().equals(stored.schema().catalogString());
    return binding.bind(listAgain ? reader().schema(wanted).load(paths) : stored);
  }

  /** Empty if all the files have one schema. */
  private Optional<Dataset<Row>> byFooter(Dataset<Row> all) {
    List<List<String>> groups = Footers.group(all, format, options.asMap());
    return groups.size() < 2
        ? Optional.empty()
        : groups.stream().map(files -> partOf(all, files)).reduce(Dataset::union);
  }

  /** Partition columns keep the types that all the folders gave them, so that the parts agree. */
  private Dataset<Row> partOf(Dataset<Row> all, List<String> files) {
    List<String> partitions = FolderColumns.of(all);
    DataFrameReader reader = reader().option(GLOB_PATHS, false);
    if (!options.has(BASE_PATH) && !partitions.isEmpty()) {
      reader.option(BASE_PATH, folderAbove(partitions.size(), files.get(0)));
    }
    StructType stored = with(partitions, all.schema(), reader.load(files.get(0)).schema());
    StructType wanted = with(partitions, all.schema(), schemaToRequest(stored, partitions));
    return binding.bind(reader.schema(wanted).load(files.toArray(String[]::new)));
  }

  /** The schema, and those of the named columns of another that it lacks. */
  private static StructType with(List<String> names, StructType other, StructType schema) {
    List<StructField> fields = new ArrayList<>(List.of(schema.fields()));
    List<String> present = List.of(schema.fieldNames());
    names.stream().filter(name -> !present.contains(name)).map(other::apply).forEach(fields::add);
    return DataTypes.createStructType(fields);
  }

  private static String folderAbove(int partitionFolders, String file) {
    Path folder = new Path(file).getParent();
    for (int left = partitionFolders; left > 0; folder = folder.getParent()) {
      left -= folder.getName().contains("=") ? 1 : 0;
    }
    return folder.toString();
  }

  private StructType schemaToRequest(StructType stored, List<String> partitions) {
    binding.checkMatch(stored);
    return readSchemas.forStored(stored, partitions);
  }

  /** Declares what Scala throws without saying so. */
  private <E extends Exception> Dataset<Row> load(String... paths) throws E {
    return reader().load(paths);
  }

  private DataFrameReader reader() {
    return spark.read().format(format).options(options.asMap());
  }
}
