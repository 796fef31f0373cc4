package dev.jsonsample.generated;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.VisitSchema.COLUMNS;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.explode;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.transform;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.typed.Visit;
import dev.jsonsample.typed.VisitSample;
import dev.jsonsample.typed.VisitSchema;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Test;

class ColumnsTest {
  private final Dataset<Visit> visits = VisitSchema.read(spark(), VisitSample.FILE);

  @Test
  void aFieldIsAnOrdinaryColumn() {
    Dataset<Row> cities =
        visits.where(COLUMNS.user.age.gt(30)).select(COLUMNS.user.home.city, COLUMNS.user.name);

    assertThat(cities.columns()).containsExactly("city", "name");
    assertThat(cities.collectAsList()).containsExactly(RowFactory.create("Ulm", "Ada"));
  }

  @Test
  void typedGivesADatasetOfTheJavaType() {
    Dataset<LocalDate> days = visits.select(COLUMNS.day.typed());
    Dataset<Visit.UserHome> homes =
        visits.where(COLUMNS.user.home.isNotNull()).select(COLUMNS.user.home.typed());
    Dataset<List<Visit.Pages>> pages = visits.select(COLUMNS.pages.typed());
    Dataset<Map<String, String>> labels = visits.select(COLUMNS.labels.typed());
    Visit first = visits.first();

    assertThat(days.collectAsList())
        .containsExactly(LocalDate.of(2023, 11, 14), LocalDate.of(2023, 11, 15), null);
    assertThat(homes.collectAsList()).containsExactly(first.getUser().getHome());
    assertThat(pages.first()).isEqualTo(first.getPages());
    assertThat(labels.collectAsList()).containsExactly(Map.of("plan", "pro"), Map.of(), null);
  }

  @Test
  void elementGivesTheColumnsOfAnExplodedElement() {
    VisitSchema.PagesColumns page = COLUMNS.pages.element(col("page"));
    Dataset<Row> pages = visits.select(explode(COLUMNS.pages).as("page"));
    Dataset<Row> counts =
        pages.where(page.ms.isNotNull()).groupBy(page.url).count().orderBy(page.url);

    assertThat(counts.columns()).containsExactly("url", "count");
    assertThat(counts.collectAsList())
        .containsExactly(RowFactory.create("/a", 1L), RowFactory.create("/c", 1L));
    assertThat(pages.select(page.ms.typed()).collectAsList()).containsExactly(12L, null, null, 7L);
  }

  @Test
  void elementWorksInALambdaAndOnAMap() {
    Column urls = transform(COLUMNS.pages, page -> COLUMNS.pages.element(page).url);
    FieldColumn<String> label = COLUMNS.labels.element(col("value"));

    assertThat(visits.select(urls).first().<String>getList(0)).isEqualTo(Arrays.asList("/a", "/b"));
    assertThat(visits.select(explode(COLUMNS.labels)).select(label.typed()).collectAsList())
        .containsExactly("pro");
  }

  @Test
  void columnsGivesTheTreeBelowAStruct() {
    VisitSchema.Columns nested = VisitSchema.columns(col("visit"));
    Dataset<Row> wrapped = visits.select(struct(col("*")).as("visit"));

    assertThat(wrapped.select(nested.user.home.zip.typed()).first()).isEqualTo("89073");
  }
}
