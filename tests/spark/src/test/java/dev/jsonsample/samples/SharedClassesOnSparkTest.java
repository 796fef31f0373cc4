package dev.jsonsample.samples;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.apache.spark.sql.functions.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.DriftReport;
import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedClassesOnSparkTest {
  /** A change feed whose sample has only an insert. */
  @JsonSample(
      name = "RowChange",
      json =
          "{\"before\": null, \"after\": {\"id\": 1, \"seen_at\": 1000, \"address\": {\"city\": \"Graz\"}}}",
      hints = {
        @Hint(path = "before", typeName = "Customer"),
        @Hint(path = "after", typeName = "Customer"),
        @Hint(path = "after.id", type = "INT", name = "key"),
        @Hint(path = "**.*_at", type = "TIMESTAMP", format = "epochMillis")
      })
  interface Changes {}

  private static final String ROW = "{'id':1,'seen_at':1000,'address':{'city':'Graz'}}";

  @TempDir Path folder;

  @Test
  void beforeAndAfterCompareAsColumnsAndAsObjects() throws IOException {
    String moved = ROW.replace("Graz", "Linz");
    String data =
        write(
            "{'before':" + ROW + ",'after':" + ROW + "}",
            "{'before':" + ROW + ",'after':" + moved + "}");
    RowChangeSchema.CustomerColumns before = RowChangeSchema.COLUMNS.before;
    Dataset<RowChange> changes = RowChangeSchema.read(spark(), data);

    assertThat(
            changes
                .filter(not(before.eqNullSafe(RowChangeSchema.COLUMNS.after)))
                .select(before.address.city.typed())
                .collectAsList())
        .containsExactly("Graz");
    List<RowChange> objects = changes.collectAsList();
    assertThat(objects)
        .map(change -> change.getBefore().equals(change.getAfter()))
        .containsExactly(true, false);
    RowChange.Customer customer = objects.get(0).getBefore();
    assertThat(customer.getKey()).isEqualTo(1);
    assertThat(customer.getSeenAt()).isEqualTo(Instant.ofEpochSecond(1));

    String parquet = folder.resolve("parquet").toString();
    changes.write().parquet(parquet);
    assertThat(RowChangeSchema.reader(spark()).parquet(parquet).collectAsList()).isEqualTo(objects);
  }

  @Test
  @Tag("javac")
  void aKeyThatDriftFindsAtOnePathJoinsTheClass() throws IOException {
    String data = write("{'before':{'id':1,'tier':'gold'},'after':{'id':1}}");
    Files.writeString(folder.resolve("first.json"), "{\"before\":null,\"after\":{\"id\":1}}");
    String hints =
        "hints = {@Hint(path = \"before\", typeName = \"R\"), @Hint(path = \"after\", typeName = \"R\")}";
    CompiledSample first = CompiledSample.ofJson(folder.resolve("first.json"), hints);
    DriftReport report = first.<TypedReader<Object>>call("reader", spark()).drift(data);
    report.writeSample(folder.resolve("more.json"));

    assertThat(report.toString()).contains("before.tier").doesNotContain("before.id");
    assertThat(
            CompiledSample.of(
                    "@JsonSample(value = {\"first.json\", \"more.json\"}, " + hints + ")", folder)
                .ddl())
        .isEqualTo(
            "after STRUCT<id: BIGINT, tier: STRING>, before STRUCT<id: BIGINT, tier: STRING>");
  }

  @Test
  @Tag("javac")
  void aDozenHintsGiveGitHubEventsOneUserOneRepositoryAndTimestamps() {
    Path events = SharedData.resolve("bench/gharchive-2021.jsonl");
    List<String> hints =
        new ArrayList<>(List.of("@Hint(path = \"**.*_at\", type = \"TIMESTAMP\")"));
    Stream.of(
            "actor",
            "**.user",
            "**.owner",
            "**.assignee*",
            "**.*_by",
            "**.creator",
            "**.requested_reviewers",
            "payload.member",
            "**.release.author")
        .forEach(path -> hints.add("@Hint(path = \"" + path + "\", typeName = \"User\")"));
    Stream.of("payload.**.repo", "payload.forkee")
        .forEach(path -> hints.add("@Hint(path = \"" + path + "\", typeName = \"Repository\")"));
    assertThat(hints).hasSizeLessThanOrEqualTo(12);
    CompiledSample compiled =
        CompiledSample.ofJson(events, "hints = {" + String.join(", ", hints) + "}");

    Class<?>[] classes = compiled.encoder().clsTag().runtimeClass().getDeclaredClasses();
    assertThat(withGetter(classes, "getLogin")).containsOnly("User", "Org");
    assertThat(withGetter(classes, "getFullName")).containsOnly("Repository");
    assertThat(classes).hasSize(40); // With no hints, there are 64.
    assertThat(fieldsIn(compiled.schema()))
        .filteredOn(field -> field.name().endsWith("_at"))
        .map(StructField::dataType)
        .containsOnly(DataTypes.TimestampType);

    Dataset<Row> sparks = spark().read().schema(compiled.schema()).json(events.toString());
    assertThat(compiled.read(events).toDF().collectAsList())
        .isNotEmpty()
        .isEqualTo(sparks.collectAsList());
  }

  private static Stream<String> withGetter(Class<?>[] classes, String getter) {
    return Stream.of(classes)
        .filter(
            each ->
                Stream.of(each.getMethods()).anyMatch(method -> method.getName().equals(getter)))
        .map(Class::getSimpleName);
  }

  private static Stream<StructField> fieldsIn(DataType type) {
    if (type instanceof ArrayType) {
      return fieldsIn(((ArrayType) type).elementType());
    }
    return type instanceof StructType
        ? Stream.of(((StructType) type).fields())
            .flatMap(field -> Stream.concat(Stream.of(field), fieldsIn(field.dataType())))
        : Stream.empty();
  }

  private String write(String... records) throws IOException {
    return Files.writeString(
            folder.resolve("data.jsonl"), String.join("\n", records).replace('\'', '"'))
        .toString();
  }
}
