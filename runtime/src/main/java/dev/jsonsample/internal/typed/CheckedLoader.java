package dev.jsonsample.internal.typed;

import static org.apache.spark.sql.functions.col;

import dev.jsonsample.internal.bind.SourceBinding;
import dev.jsonsample.internal.spark.CheckedSchema;
import dev.jsonsample.internal.spark.NameMatching;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * Loads a checked read. The source gives the columns {@code value} and {@code problem}, and Spark
 * appends those of partition folders. Any of those that is a field of the record is copied into the
 * value. It also stays a column, by which a query can prune folders and tell a problem's folder.
 */
final class CheckedLoader {
  private CheckedLoader() {}

  static Dataset<Row> load(
      SparkSession spark, ReadSettings settings, Function<SourceLoader, Dataset<Row>> route) {
    StructType schema = settings.schema();
    StructType record = CheckedSchema.recordOf(schema);
    Dataset<Row> rows = route.apply(new SourceLoader(spark, settings));
    StructType folders =
        new StructType(
            Arrays.copyOfRange(rows.schema().fields(), schema.size(), rows.schema().size()));
    StructType inFiles = CheckedSchema.inFiles(record, folders);
    if (settings.format().equals(ReadSettings.CSV)) {
      // The CSV source applies `only`, but leaves it to binding to refuse a path that it cannot.
      new SourceBinding(
              settings.expected().record(), settings.options(), settings.only().orElse(null))
          .checkMatch(join(inFiles, List.of(folders.fields())));
    }
    if (inFiles.size() == record.size()) {
      return rows;
    }
    List<StructField> inFolders = new ArrayList<>(List.of(record.fields()));
    inFolders.removeAll(List.of(inFiles.fields()));
    // Only a listing shows these columns, and Spark must be told their types before it lists.
    Dataset<Row> typed = route.apply(new SourceLoader(spark, settings, join(schema, inFolders)));
    return copiedIntoValue(typed, inFolders);
  }

  private static Dataset<Row> copiedIntoValue(Dataset<Row> rows, List<StructField> fields) {
    Column value = col(CheckedSchema.VALUE);
    for (StructField field : fields) {
      String name = NameMatching.quote(field.name());
      value = value.withField(name, col(name));
    }
    // The cast gives back the fields' rules, which withField drops.
    return rows.withColumn(
        CheckedSchema.VALUE, value.cast(rows.schema().apply(CheckedSchema.VALUE).dataType()));
  }

  private static StructType join(StructType first, List<StructField> more) {
    return new StructType(
        Stream.concat(Stream.of(first.fields()), more.stream()).toArray(StructField[]::new));
  }
}
