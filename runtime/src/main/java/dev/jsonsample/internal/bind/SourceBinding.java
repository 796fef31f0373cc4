package dev.jsonsample.internal.bind;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;

import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.spark.NameMatching;
import dev.jsonsample.internal.spark.ServerFunctions;
import dev.jsonsample.internal.spark.SparkConnect;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.plan.FolderColumns;
import dev.jsonsample.internal.spark.plan.GuardPushdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
    return bind(source, Set.of());
  }

  /** The same for a source that may be a change feed, whose own columns then come last. */
  public Dataset<Row> bindTable(Dataset<Row> source) {
    return bind(source, CHANGE_FEED_COLUMNS);
  }

  private Dataset<Row> bind(Dataset<Row> source, Set<String> alsoKept) {
    if (!isOnClient(source)) {
      GuardPushdown.RULE.install(source.sparkSession());
    }
    return select(source, partitionsOf(source), name -> true, alsoKept);
  }

  /** On a Spark Connect server, converts a value for a client that has matched it to a field. */
  public static Column convert(Column value, StructField stored, Field wanted, Options options) {
    List<String> mismatches = new ArrayList<>();
    UnaryOperator<Column> conversion =
        new Conversions(new TextParsing(options)::parse, mismatches)
            .ofField(FieldPath.ROOT, stored, wanted);
    refuse(mismatches);
    return conversion.apply(value);
  }

  private static boolean isOnClient(Dataset<Row> source) {
    return SparkConnect.isClient(source.sparkSession());
  }

  /** A client has its server load and bind whatever has folders. */
  private static List<String> partitionsOf(Dataset<Row> source) {
    return isOnClient(source) ? List.of() : FolderColumns.of(source);
  }

  private static void refuse(List<String> mismatches) {
    if (!mismatches.isEmpty()) {
      throw new IllegalArgumentException(
          "The source does not fit the schema:\n  "
              + String.join("\n  ", mismatches)
              + "\nGive each field the source's type with a @Hint, or convert the source.");
    }
  }

  /** Binds rows that are to be written. Their other columns come last, to partition by. */
  public Dataset<Row> bindKeepingAll(Dataset<Row> rows) {
    checkSomeColumnMatches(rows, "Cannot write the Dataset");
    return select(rows, List.of(), name -> true, Set.copyOf(List.of(rows.columns())));
  }

  /** Refuses rows that would be all null, in a message that starts with {@code refusal}. */
  public void checkSomeColumnMatches(Dataset<Row> rows, String refusal) {
    if (!record.fields().isEmpty() && NameMatching.match(record, rows.schema()).isEmpty()) {
      throw new IllegalArgumentException(
          refusal
              + ": its columns are "
              + Excerpt.shorten(String.join(", ", rows.columns()))
              + ", and none is in the schema. If a struct holds the records, select its fields"
              + " first, as in select(\"value.*\").");
    }
  }

  /** Binds a source that has already applied the schema's rules to all that its files hold. */
  public Dataset<Row> bindPartitions(Dataset<Row> source) {
    List<String> partitions = partitionsOf(source);
    return partitions.isEmpty()
        ? matching(source)
        : select(source, partitions, partitions::contains, Set.of());
  }

  private Dataset<Row> select(
      Dataset<Row> source,
      List<String> partitions,
      Predicate<String> needsBinding,
      Set<String> alsoKept) {
    if (!isOnClient(source)) {
      FolderColumns.checkValues(source);
    }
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
        UnaryOperator<Column> conversion = conversions.ofField(FieldPath.ROOT, stored, field);
        value =
            stored != null && isOnClient(source)
                ? ServerFunctions.bind(
                    value, SparkTypes.columnsOf(new Struct(List.of(field))), textParsing.options())
                : conversion.apply(value);
      }
      columns.add(value.as(field.column(), SparkTypes.columnMetadataOf(field)));
    }
    refuse(mismatches);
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
