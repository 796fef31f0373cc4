package dev.jsonsample.internal.spark.write;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.PrunedSchemas;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkSupport;
import dev.jsonsample.internal.spark.plan.ScanRule;
import java.util.Arrays;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.rules.Rule;
import org.apache.spark.sql.execution.datasources.InsertIntoHadoopFsRelationCommand;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;

/**
 * An optimizer rule that hands a table's schema to the sink of an insert into that table. Spark
 * shows a sink only the query's columns. Their metadata may hold the rules of the files that they
 * were read from, while the table will be read by its own.
 */
public final class TableInsertRule extends Rule<LogicalPlan> {
  private static final TableInsertRule RULE = new TableInsertRule();
  private static final String OPTION = "jsonsample.tableSchema";
  private static final String WITHOUT_IT =
      "An insert into a table may write by the rules of the query's columns, and not the table's.";

  private TableInsertRule() {}

  public static void install(SparkSession spark) {
    SparkSupport.attempt(() -> ScanRule.addOnce(spark, RULE), WITHOUT_IT);
  }

  /** The columns to write, with their table's rules if they go into one. */
  static StructType withTablesRules(StructType columns, Options options) {
    return options
        .text(OPTION)
        .map(json -> PrunedSchemas.withRulesOf((StructType) DataType.fromJson(json), columns))
        .orElse(columns);
  }

  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return plan instanceof InsertIntoHadoopFsRelationCommand
        ? SparkSupport.attempt(() -> applyTo((InsertIntoHadoopFsRelationCommand) plan), WITHOUT_IT)
            .orElse(plan)
        : plan;
  }

  private static LogicalPlan applyTo(InsertIntoHadoopFsRelationCommand insert) {
    if (!ScanRule.isOurs(insert.fileFormat())
        || insert.catalogTable().isEmpty()
        || insert.options().contains(OPTION)) {
      return insert;
    }
    CatalogTable table = insert.catalogTable().get();
    if (table.schema().fields().length == 0) {
      return insert; // It is being created, with the query's columns.
    }
    Map<String, String> options = Scala.toJavaMap(insert.options());
    options.put(OPTION, table.schema().json());
    // The constructor differs between versions; only its options change here.
    Object[] arguments = new Object[insert.productArity()];
    Arrays.setAll(arguments, insert::productElement);
    arguments[Arrays.asList(arguments).lastIndexOf(insert.options())] = Scala.map(options);
    return insert.makeCopy(arguments);
  }
}
