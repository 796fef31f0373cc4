package dev.jsonsample.generated;

import static dev.jsonsample.generated.OddKeysSchema.COLUMNS;
import static dev.jsonsample.testing.LocalSpark.spark;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.struct;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.JsonSample;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample numbers its values from 1, in the order in which {@link #leaves} lists them. */
class OddKeysTest {
  @JsonSample("samples/typed/odd-keys.json")
  @SuppressWarnings("jsonsample")
  interface OddKeysSample {}

  private static final Row ALL_VALUES =
      RowFactory.create(LongStream.rangeClosed(1, 24).boxed().toArray());

  private final Dataset<OddKeys> records =
      OddKeysSchema.read(spark(), "src/test/resources/samples/typed/odd-keys.json");

  @Test
  void eachColumnFindsItsKey() {
    Dataset<Row> wrapped = records.select(struct(col("*")).as("s"));

    assertThat(records.select(leaves(COLUMNS)).first()).isEqualTo(ALL_VALUES);
    assertThat(wrapped.select(leaves(OddKeysSchema.columns(col("s")))).first())
        .isEqualTo(ALL_VALUES);
  }

  @Test
  void eachKeySurvivesItsPojo() {
    Dataset<OddKeys> mapped =
        records.map((MapFunction<OddKeys, OddKeys>) pojo -> pojo, OddKeysSchema.encoder());

    assertThat(mapped.select(leaves(COLUMNS)).first()).isEqualTo(ALL_VALUES);
    assertThat(mapped.first().getClass_()).isEqualTo(6);
  }

  @Test
  void eachKeySurvivesParquet(@TempDir Path folder) {
    records.write().mode("overwrite").parquet(folder.toString());

    assertThat(OddKeysSchema.reader(spark()).parquet(folder.toString()).first())
        .isEqualTo(records.first());
  }

  @Test
  void aCaseVariantIsRenamedOnlyInDatasets() {
    StructField variant = OddKeysSchema.encoder().schema().apply("q_2");

    assertThat(OddKeysSchema.SCHEMA.fieldNames()).contains("Q", "q").doesNotContain("q_2");
    assertThat(variant.metadata().getString("jsonsample.key")).isEqualTo("q");
    assertThat(records.schema()).isEqualTo(OddKeysSchema.encoder().schema());
  }

  private static Column[] leaves(OddKeysSchema.Columns top) {
    OddKeysSchema.InnerColumns inner = top.inner;
    OddKeysSchema.ListColumns item = top.list.element(top.list.getItem(0));
    return new Column[] {
      top.empty, top.asterisk, top.aB, top.graveAccent, top.backQuote, top.class_, top._2ndPlace,
      top.u540dU524d, top.q, top.q_2, inner.empty.empty, inner.aB, inner.name, inner.expr,
      inner.node, inner.typed, inner.desc, inner.hashCode, inner.place, inner.id, inner.id_2,
      item.k, item.k_2, item.xY
    };
  }
}
