package dev.jsonsample.json;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.plan.ScanRule;
import dev.jsonsample.testing.LocalSpark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.rules.Rule;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scala.collection.Iterable;

class NestedPruningTest {
  private static final StructType SCHEMA =
      new StructType()
          .add(
              "s",
              StructType.fromDDL("x INT, a ARRAY<STRUCT<p:INT,q:INT>>")
                  .add("n", "int", true, Metadata.fromJson("{\"jsonsample.quoted\":true}")));

  private final SparkSession spark = LocalSpark.spark().newSession();
  private String file;

  @BeforeEach
  void writeData(@TempDir Path folder) throws IOException {
    SparkSession.setActiveSession(spark);
    spark.conf().set("spark.sql.maxMetadataStringLength", 1000);
    String lines = "{'s':{'x':1,'n':'7','a':[{'p':2,'q':3}]}}\n{'s':{'x':4,'a':[{'q':'bad'}]}}\n{}";
    file = Files.writeString(folder.resolve("data.json"), lines.replace('\'', '"')).toString();
  }

  @AfterEach
  void restoreSession() {
    SparkSession.setActiveSession(LocalSpark.spark());
  }

  private Dataset<Row> read() {
    return spark.read().format("jsonsample").schema(SCHEMA).load(file);
  }

  private static String plan(Dataset<?> query) {
    return query.queryExecution().executedPlan().toString();
  }

  @Test
  void readsOnlyTheLeavesThatAQueryUsesAndKeepsTheirRules() {
    Dataset<Row> query = read().where("s.x < 9").select("s.n", "s.a.p");
    assertThat(plan(query)).contains("struct<s:struct<x:int,a:array<struct<p:int>>,n:int>>");
    assertThat(query.toJSON().collectAsList())
        .containsExactly("{\"n\":7,\"p\":[2]}", "{\"p\":[null]}");
  }

  @Test
  void prunesEachSideOfAJoinAndASubquery() {
    read().createOrReplaceTempView("t");
    Dataset<Row> query =
        spark.sql(
            "SELECT l.s.n FROM t l JOIN t r ON l.s.x = r.s.x WHERE l.s.x = (SELECT min(s.x) FROM t)");
    assertThat(query.toJSON().collectAsList()).containsExactly("{\"n\":7}");
  }

  @Test
  void leavesAQueryWithAModeUnpruned() {
    Dataset<Row> query =
        spark
            .read()
            .format("jsonsample")
            .option("mode", "DROPMALFORMED")
            .schema("s STRUCT<x:INT,a:ARRAY<STRUCT<q:INT>>>")
            .load(file)
            .select("s.x");
    assertThat(query.toJSON().collectAsList()).containsExactly("{\"x\":1}", "{}");
  }

  @Test
  void aKeyInAnotherCaseFailsOnlyAQueryThatReadsItsField(@TempDir Path folder) throws IOException {
    Path data = Files.writeString(folder.resolve("case.json"), "{\"s\":{\"x\":1,\"N\":2}}");
    Dataset<Row> read = spark.read().format("jsonsample").schema(SCHEMA).load(data.toString());
    assertThat(read.select("s.x").toJSON().collectAsList()).containsExactly("{\"x\":1}");
    assertThatThrownBy(read.select("s.n")::collectAsList).hasStackTraceContaining("letter case");
  }

  @Test
  void leavesOtherFormatsAlone() {
    Dataset<Row> builtIn = spark.read().schema(SCHEMA).json(file).select(col("s.x"));
    assertThat(plan(read().select("s.x").union(builtIn)))
        .contains("struct<s:struct<x:int>>", SCHEMA.catalogString());
  }

  @Test
  void installsOnceAfterTheUsersOwnRules() {
    Rule<LogicalPlan> own =
        new Rule<>() {
          @Override
          public LogicalPlan apply(LogicalPlan plan) {
            return plan;
          }
        };
    ScanRule.addOnce(spark, own);
    read().select("s.x").collectAsList();
    read().select("s.n").collectAsList();
    Object rules = SparkInternals.call(spark.experimental(), "extraOptimizations");
    assertThat(Scala.toJavaList((Iterable<?>) rules))
        .<Object>map(rule -> rule.equals(own) ? "own" : rule.getClass().getSimpleName())
        .containsExactly("own", "NestedPruning", "FilterPushdown", "EvenSplits", "TableInsertRule");
  }
}
