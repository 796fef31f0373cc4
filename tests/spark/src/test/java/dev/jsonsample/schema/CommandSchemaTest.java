package dev.jsonsample.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.cli.CommandOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;

/** Spark takes the schemas that the command prints. */
class CommandSchemaTest extends SchemaFolder {
  @Test
  void itsJsonServesAsASchemaFileWithTheRulesOfItsFlags() throws IOException {
    String data =
        file(
            "data.json", "{'kind': 'sale', 'on': '31/12/2024', 'by': {'a': 1}}\n{'kind': 'other'}");
    String schema =
        CommandOutput.schema(
            Path.of(data),
            "--format=json",
            "--only=kind=sale",
            "--hint=on=DATE;format=d/M/yyyy",
            "--hint=by=MAP");
    Path stored = Files.writeString(Path.of(path("schema.json")), schema);

    Dataset<Row> read = json().option("schemaFile", stored.toString()).load(data);

    assertThat(read.toJSON().collectAsList())
        .containsExactly("{\"by\":{\"a\":1},\"kind\":\"sale\",\"on\":\"2024-12-31\"}");
  }

  @Test
  void itsDdlGivesTheSameTypesWhateverTheKeys() throws IOException {
    Path data =
        Path.of(file("data.json", "{'a b': {'x`y': [1]}, 'select': 2.5, '1e3': true, 'ü:,': 'x'}"));

    assertThat(StructType.fromDDL(CommandOutput.schema(data)))
        .isEqualTo(StructType.fromJson(CommandOutput.schema(data, "--format=json")));
  }
}
