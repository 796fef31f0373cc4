package dev.jsonsample.internal.drift;

import dev.jsonsample.DriftReport;
import dev.jsonsample.internal.drift.csv.CsvAnalysis;
import dev.jsonsample.internal.drift.csv.CsvInspector;
import dev.jsonsample.internal.drift.json.JsonAnalysis;
import dev.jsonsample.internal.drift.json.JsonInspector;
import dev.jsonsample.internal.drift.report.Findings;
import dev.jsonsample.internal.drift.report.Report;
import dev.jsonsample.internal.drift.summary.Expectation;
import dev.jsonsample.internal.drift.summary.Inspector;
import dev.jsonsample.internal.drift.summary.Summary;
import dev.jsonsample.internal.source.json.format.JsonSource;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.typed.ReadSettings;
import dev.jsonsample.internal.typed.SampleFacts;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.UnaryNode;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.LogicalRelation;

/** Checks the files of a read for drift. */
public final class Drift {
  private Drift() {}

  /**
   * Runs the check.
   *
   * @param read a rescuing read of JSON or CSV files. It is not run, but gives files and options
   */
  public static DriftReport of(Dataset<Row> read, SampleFacts sample) {
    // Planning the read refuses the options that only Spark's own parsers could follow.
    read.select().queryExecution().toRdd().getNumPartitions();
    HadoopFsRelation files = filesOf(read.queryExecution().analyzed());
    SparkSession spark = files.sparkSession();
    Map<String, String> options = Scala.toJavaMap(files.options());
    Expectation expectation =
        new Expectation(
            sample.columns(),
            sample.untypedPaths(),
            sample.hintedPaths(),
            List.of(files.partitionSchema().fieldNames()),
            sample.inferTemporal());

    boolean json = files.fileFormat() instanceof JsonSource;
    Inspector inspector =
        json
            ? new JsonInspector(spark, expectation, options)
            : new CsvInspector(spark, expectation, options);
    Summary summary = SummaryScan.run(files, inspector);
    Findings findings = new Findings(expectation, summary);
    Supplier<byte[]> sampleFile =
        json
            ? JsonAnalysis.run(expectation, summary, findings, sample.options())
            : CsvAnalysis.run(expectation, summary, findings, sample.options());
    return new Report(
        findings,
        json == sample.format().equals(ReadSettings.JSON) ? sampleFile : Drift::refuseSample,
        inspector.unit(),
        spark.sessionState().newHadoopConfWithOptions(files.options()));
  }

  private static HadoopFsRelation filesOf(LogicalPlan plan) {
    return plan instanceof UnaryNode
        ? filesOf(((UnaryNode) plan).child())
        : (HadoopFsRelation) ((LogicalRelation) plan).relation();
  }

  private static byte[] refuseSample() {
    throw new IllegalStateException(
        "The data is not in the format of the samples, so it cannot be one of them. Add its new"
            + " fields with @Hint(path = ..., type = ..., add = true).");
  }
}
