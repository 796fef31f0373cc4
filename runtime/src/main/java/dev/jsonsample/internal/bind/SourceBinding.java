package dev.jsonsample.internal.bind;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;

import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.plan.FolderColumns;
import dev.jsonsample.internal.spark.plan.GuardPushdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Selects the schema's columns, in order, from a DataFrame, then any other partition columns. */
public final class SourceBinding {
  /** What Delta Lake and Iceberg add to the rows of a change feed. */
  private static final Set<String> CHANGE_FEED_COLUMNS =
      Set.of(
          "_change_type",
          "_commit_version",
          "_commit_timestamp",
          "_change_ordinal",
          "_commit_snapshot_id");

  private final Struct record;
  private final TextParsing textParsing;
  private final @Nullable RecordMatch only;
  private final @Nullable String rescuedColumn;

  /**
   * The options are the reader's, of which those about dates and times apply. The match is for a
   * source that does not apply it itself.
   */
  public SourceBinding(Struct record, Options options, @Nullable RecordMatch only) {
    this.only = only;
    this.rescuedColumn = options.text(Options.RESCUED_COLUMN).orElse(null);
    this.record = record;
    this.textParsing = new TextParsing(options);
  }

  /**
   * Binds a source that has types of its own.
   *
   * @throws IllegalArgumentException that lists each column which cannot be bound
   */
  public Dataset<Row> bind(Dataset<Row> source) {
    GuardPushdown.RULE.install(source.sparkSession());
    return select(source, FolderColumns.of(source), name -> true, Set.of());
  }

  /** The same for a source that may be a change feed, whose own columns then come last. */
  public Dataset<Row> bindTable(Dataset<Row> source) {
    GuardPushdown.RULE.install(source.sparkSession());
    return select(source, FolderColumns.of(source), name -> true, CHANGE_FEED_COLUMNS);
  }

  /** Binds rows that are to be written. Their other columns come last, to partition by. */
  public Dataset<Row> bindKeepingAll(Dataset<Row> rows) {
    return select(rows, List.of(), name -> true, Set.copyOf(List.of(rows.columns())));
  }

  /** Binds a source that has already applied the schema's rules to all that its files hold. */
  public Dataset<Row> bindPartitions(Dataset<Row> source) {
    List<String> partitions = FolderColumns.of(source);
    return partitions.isEmpty()
        ? matching(source)
        : select(source, partitions, partitions::contains, Set.of());
  }

  private Dataset<Row> select(
      Dataset<Row> source,
      List<String> partitions,
      Predicate<String> needsBinding,
      Set<String> alsoKept) {
    FolderColumns.checkValues(source);
    Map<String, StructField> matches = NameMatching.match(record, source.schema());
    List<String> mismatches = new ArrayList<>();
    Conversions ofData = new Conversions(textParsing::parse, mismatches);
    Conversions ofFolderNames = new Conversions(textParsing::parseFolderName, mismatches);
    List<String> otherPartitions = new ArrayList<>(partitions);
    List<Column> columns = new ArrayList<>();
    for (Field field : record.fields()) {
      StructField stored = matches.get(field.column());
      String storedName = stored == null ? field.column() : stored.name();
      Column value = col(NameMatching.quote(storedName));
      if (needsBinding.test(storedName)) {
        Conversions conversions = otherPartitions.remove(storedName) ? ofFolderNames : ofData;
        value = conversions.ofField(FieldPath.ROOT, stored, field).apply(value);
      }
      columns.add(value.as(field.column(), SparkTypes.columnMetadataOf(field)));
    }
    if (!mismatches.isEmpty()) {
      throw new IllegalArgumentException(
          "The source does not fit the schema:\n  "
              + String.join("\n  ", mismatches)
              + "\nGive each field the source's type with a @Hint, or convert the source.");
    }
    otherPartitions.forEach(name -> columns.add(col(NameMatching.quote(name))));
    Stream.of(source.schema().fields())
        .filter(field -> alsoKept.contains(field.name()) && !matches.containsValue(field))
        .forEach(field -> columns.add(col(NameMatching.quote(field.name()))));
    return matching(source).select(columns.toArray(new Column[0]));
  }

  /** Comes before binding, because other kinds of record may lack what this one requires. */
  private Dataset<Row> matching(Dataset<Row> source) {
    if (only == null) {
      return source;
    }
    Column matches = StoredMatch.condition(only, record, source.schema());
    if (rescuedColumn == null || !List.of(source.columns()).contains(rescuedColumn)) {
      return source.where(matches);
    }
    // A damaged CSV row may not show its kind, and rescuing must not lose it.
    return source.where(coalesce(matches, col(NameMatching.quote(rescuedColumn)).isNotNull()));
  }

  /** Fails if files with these columns cannot be matched. Asked for one, Spark would give nulls. */
  public void checkMatch(StructType stored) {
    if (only != null) {
      StoredMatch.condition(only, record, stored);
    }
  }
}
