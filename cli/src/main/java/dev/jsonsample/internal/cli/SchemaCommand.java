package dev.jsonsample.internal.cli;

import dev.jsonsample.internal.core.define.ResolvedSchema;
import dev.jsonsample.internal.core.define.Resource;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.stats.FieldStats;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code schema}: prints the schema that the compiler would give for the files as its samples. */
@Command(
    name = "schema",
    description = "Prints the Spark schema of all the records in the files.",
    footer = {
      "  schema events.jsonl",
      "  schema --format tree landing/",
      "  schema --format json -o order.schema.json --root data.orders \\",
      "      --hint 'at=TIMESTAMP;format=epochMillis' --hint 'id;required' orders.json",
      "  schema --null-value N/A < sales.csv"
    })
final class SchemaCommand extends FileCommand {
  enum SchemaForm {
    DDL,
    JSON,
    TREE
  }

  @Option(
      names = "--format",
      paramLabel = "ddl|json|tree",
      description =
          "ddl, the default, has the types alone. json is Spark's form, with the rules of hints,"
              + " and serves as a schemaFile. tree shows how often each field is present, and"
              + " which hints are worth adding.")
  SchemaForm form = SchemaForm.DDL;

  SchemaCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  int run(DataFiles files) throws IOException {
    DataFormat format = flags.formatOf(files);
    Map<String, Resource> contents = files.contents(flags.decoding(format));
    Inferred inferred = new Inferred(flags.settings(format), contents);
    ResolvedSchema schema = inferred.require();
    inferred.printWarnings(terminal);
    if (form == SchemaForm.TREE) {
      FieldStats stats = FieldStats.of(schema.definition(), contents, /* guessFormats= */ true);
      terminal.writeLine(
          SchemaTree.of(schema.definition(), stats, inferred.recommendedHints()), output);
    } else if (form == SchemaForm.JSON) {
      terminal.writeLine(schema.toSchemaFile(), output);
    } else {
      noteLostRules(schema.record());
      terminal.writeLine(schema.record().columnsDdl(), output);
    }
    return Main.SUCCESS;
  }

  /**
   * A read under the DDL alone would misread such a field, as it would milliseconds for seconds.
   */
  private void noteLostRules(Struct record) {
    SchemaNode.root(record).preOrder().stream()
        .filter(node -> node.rules().with(FieldRule.REQUIRED, false).anyReadingRule().isPresent())
        .findFirst()
        .ifPresent(
            node ->
                terminal.say(
                    "note",
                    "DDL cannot say how "
                        + node.path()
                        + " is written. --format json keeps such rules."));
  }
}
