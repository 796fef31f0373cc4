package dev.jsonsample.internal.spark.plan;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * Fails a streaming read of ours that would misread partition folders created after its start.
 *
 * <p>A stream fixes its columns at the start, but each batch lists its own files, puts the columns
 * from folder names last, and is then matched to the stream by position. Spark also parses those
 * names with no format, and gives null if it cannot.
 */
public final class LatePartitionCheck extends ScanRule {
  private static final LatePartitionCheck RULE = new LatePartitionCheck();

  /** Lists, as /a/b, the columns after the last one with a format. Only those can be read right. */
  private static final String OPTION = "jsonsample.latePartitionColumns";

  private LatePartitionCheck() {
    super("A stream does not notice partition folders that appear after its start.");
  }

  /** Adds the check to the session, and returns the option that applies it to a stream. */
  public static Map<String, String> optionFor(SparkSession spark, Struct record) {
    RULE.install(spark);
    List<String> last = new ArrayList<>();
    for (Field field : record.fields()) {
      last.add(field.column());
      if (field.rules().has(FieldRule.FORMAT)) {
        last.clear();
      }
    }
    return Map.of(OPTION, pathOf(last));
  }

  @Override
  LogicalPlan applyTo(LogicalPlan scan, @Nullable HadoopFsRelation files) {
    Option<String> allowed = files == null ? Option.empty() : files.options().get(OPTION);
    if (files == null || allowed.isEmpty()) {
      return scan;
    }
    List<String> found = List.of(files.partitionSchema().fieldNames());
    if (!allowed.get().endsWith(pathOf(found))) {
      throw new IllegalStateException(
          "The stream's folder had no partition folders when it started, and now has some for "
              + String.join(", ", found)
              + ". Spark cannot add those to a running stream. Start it again, with the same"
              + " checkpoint.");
    }
    return scan;
  }

  private static String pathOf(List<String> columns) {
    return columns.stream().map(name -> "/" + name.toLowerCase(Locale.ROOT)).collect(joining());
  }
}
