package dev.jsonsample.samples;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.testing.CompiledSample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hints, from the annotation to the values that Spark returns. */
@Tag("javac")
class HintedTypesTest {
  private static final List<String> TYPES =
      List.of(
          "BOOLEAN",
          "TINYINT",
          "SMALLINT",
          "INT",
          "BIGINT",
          "FLOAT",
          "DOUBLE",
          "DECIMAL(4,2)",
          "DECIMAL(38,0)",
          "DECIMAL(2,2)",
          "STRING",
          "BINARY",
          "DATE",
          "TIMESTAMP",
          "TIMESTAMP_NTZ",
          "DATE|yyyyMMdd",
          "TIMESTAMP|epochMillis",
          "TIMESTAMP_NTZ|epochSeconds");

  /** A single quote stands for a double one. */
  private static final List<String> VALUES =
      List.of(
          "true",
          "'true'",
          "0",
          "-0.0",
          "127",
          "128",
          "-128",
          "-32769",
          "2147483648",
          "-9223372036854775808",
          "9223372036854775808",
          "3.0",
          "1e2",
          "25e-1",
          "99.99",
          "0.125",
          "1.2500",
          "1e38",
          "1e400",
          "20310506",
          "''",
          "'12'",
          "'+007'",
          "' 1'",
          "'1,5'",
          "'.5'",
          "'1.50'",
          "'1e1'",
          "'NaN'",
          "'-Infinity'",
          "'aGk='",
          "'aGk'",
          "'a=b'",
          "'2031-05-06'",
          "'2031-02-30'",
          "'2031-05-06 07:08'",
          "'2031-05-06T07:08:09+02:00'",
          "[1]",
          "{}");

  @TempDir Path folder;

  @Test
  void eachTypeAndAttributeWorksAllTheWay() throws IOException {
    Path sample =
        write(
            "{'tiny':-8,'ratio':0.25,'price':'12.50','blob':'aGk=','day':'06.05.2031',"
                + "'at':1935817689500,'local':'2031-05-06 07:08','raw':{'a': [1.10]},"
                + "'seen':{'k':[{'on':1935817689}]},'point':{'y':2,'x':1}}");
    CompiledSample compiled =
        compile(
            sample,
            List.of(
                "path = 'tiny', type = 'TINYINT', required = true, comment = 'a \\\\ and a */'",
                "path = 'ratio', type = 'FLOAT', name = 'share'",
                "path = 'price', type = 'DECIMAL(6,2)'",
                "path = 'blob', type = 'BINARY'",
                "path = 'day', type = 'DATE', format = 'dd.MM.yyyy'",
                "path = 'at', type = 'TIMESTAMP', format = 'epochMillis'",
                "path = 'local', type = 'TIMESTAMP_NTZ'",
                "path = 'raw', type = 'STRING'",
                "path = 'seen', type = 'MAP', typeName = 'Visit'",
                "path = 'seen[][].on', type = 'TIMESTAMP', format = 'epochSeconds'",
                "path = 'point', type = 'STRUCT<y: SMALLINT, x: INT>'",
                "path = 'later', type = 'ARRAY<INT>', add = true"));

    assertThat(compiled.warnings()).isEmpty();
    assertThat(DataType.fromJson(compiled.schemaJson())).isEqualTo(compiled.schema());
    assertThat(StructType.fromDDL(compiled.ddl()).apply("tiny").getComment().get())
        .isEqualTo("a \\ and a */");
    assertThat(compiled.roundTrip(sample).toJSON().first().replace('"', '\''))
        .isEqualTo(
            "{'at':'2031-05-06T07:08:09.500Z','blob':'aGk=','day':'2031-05-06',"
                + "'local':'2031-05-06T07:08:00.000','point':{'y':2,'x':1},'price':12.50,"
                + "'ratio':0.25,'raw':'{\\'a\\': [1.10]}',"
                + "'seen':{'k':[{'on':'2031-05-06T07:08:09.000Z'}]},'tiny':-8}");
  }

  /** The processor checks samples with Jackson and the reader has its own parser. */
  @Test
  void theCompilerRefusesExactlyWhatTheReaderWould() throws IOException {
    List<String> members = new ArrayList<>();
    List<String> hints = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    StructType schema = new StructType();
    for (String spec : TYPES) {
      String type = spec.replaceFirst("\\|.*", "");
      String format = spec.substring(type.length()).replace("|", "");
      for (String value : VALUES) {
        if (format.equals("epochSeconds") && value.matches("-?\\d{12,}")) {
          continue; // Only the compiler suspects milliseconds where the format says seconds.
        }
        String key = "f" + labels.size();
        labels.add(value + " as " + spec);
        members.add("'" + key + "':" + value);
        hints.add(String.format("path = '%s', type = '%s', format = '%s'", key, type, format));
        schema =
            schema.add(
                key, StructType.fromDDL("x " + type).fields()[0].dataType(), true, rules(format));
      }
    }
    Path sample = write("{" + String.join(",", members) + "}");

    String errors = String.join("\n", compile(sample, hints).errors());
    Row row =
        spark()
            .read()
            .format("jsonsample")
            .schema(schema.add("rescued", DataTypes.StringType))
            .option("rescuedColumn", "rescued")
            .load(sample.toString())
            .select("rescued")
            .first();
    assertThat(mentioned(labels, errors, ": f%d is "))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(mentioned(labels, row.getString(0), "\"f%d\":"));
  }

  private static Metadata rules(String format) {
    MetadataBuilder rules = new MetadataBuilder().putBoolean("jsonsample.quoted", true);
    return (format.isEmpty() ? rules : rules.putString("jsonsample.format", format)).build();
  }

  private static List<String> mentioned(List<String> labels, String text, String mention) {
    List<String> found = new ArrayList<>();
    IntStream.range(0, labels.size())
        .filter(i -> text.contains(String.format(mention, i)))
        .forEach(i -> found.add(labels.get(i)));
    return found;
  }

  private Path write(String json) throws IOException {
    return Files.writeString(folder.resolve("sample.json"), json.replace('\'', '"'));
  }

  private static CompiledSample compile(Path sample, List<String> hints) {
    String attribute = hints.stream().collect(joining("), @Hint(", "hints = {@Hint(", ")}"));
    return CompiledSample.ofJson(sample, attribute.replace('\'', '"'));
  }
}
