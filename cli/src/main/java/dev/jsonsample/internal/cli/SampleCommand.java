package dev.jsonsample.internal.cli;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.define.Resource;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.sample.AnonymousSample;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code sample}: prints an {@link AnonymousSample}, and says what it keeps of the data. */
@Command(
    name = "sample",
    description = {
      "Prints the fewest records that have the schema of all the files, with made-up values.",
      "Keys and column names are kept, except for those that look like data."
    },
    footer = {
      "  sample landing/ -o src/main/resources/events.jsonl",
      "  sample --root data.orders --hint 'stock=MAP' orders.json.gz",
      "  sample --encoding windows-1252 < sales.csv > sample.csv"
    })
final class SampleCommand extends FileCommand {
  private static final int MAX_PATHS_LISTED = 5;

  @Option(
      names = "--keep-keys",
      description = "Keeps the names of fields even if they look like data, such as ids or dates.")
  boolean keepKeys;

  SampleCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  int run(DataFiles files) throws IOException {
    DataFormat format = flags.formatOf(files);
    Map<String, Resource> contents = files.contents(flags.decoding(format));
    KeyHiding hiding = new KeyHiding(flags, format, contents);
    Inferred inferred = keepKeys ? hiding.infer() : hiding.inferWithNoDataInKeys();
    SampleSchema schema = inferred.require().definition();
    inferred.printWarnings(terminal);
    AnonymousSample sample = AnonymousSample.of(schema, contents, keepKeys);
    terminal.write(sample.content(), output);

    terminal.say(
        "note",
        "The values are made up, but for booleans, nulls"
            + (schema.request.only == null ? "" : ", that of --only")
            + " and empty containers. "
            + (format == DataFormat.CSV ? "Column names" : "Keys")
            + " are kept: read them before you share the sample.");
    if (!hiding.addedFlags.isEmpty()) {
      terminal.say(
          "note",
          (format == DataFormat.CSV
                  ? "The first row looks like data, so it is taken for no header."
                  : "Some keys look like data, and were replaced.")
              + " Use the sample with these flags, or with the same in its annotation:\n"
              + String.join(" ", hiding.addedFlags)
              + "\n--keep-keys keeps them as fields.");
    }
    warnOf(
        sample.renamed,
        "These keys look like data and were replaced, so the sample's schema has other names for them",
        "--keep-keys keeps them.");
    warnOf(
        sample.exhausted,
        "The data has every value that was tried for these fields, and so has the sample's",
        "They are made up all the same.");
    warnOf(
        differences(schema, sample, format),
        "One file cannot show all that the data does, so the sample's schema differs at",
        "If the files differ in their columns or dialects, make a sample of each kind.");
    return Main.SUCCESS;
  }

  /** Checks the promise, by inferring the sample's own schema. */
  private Set<FieldPath> differences(
      SampleSchema schema, AnonymousSample sample, DataFormat format) {
    Resource content = () -> new ByteArrayInputStream(sample.content());
    Map<FieldPath, List<Object>> again =
        new Inferred(flags.settings(format), Map.of("the sample", content))
            .schema()
            .map(each -> outline(each.definition().record))
            .orElse(Map.of());
    Map<FieldPath, List<Object>> different = outline(schema.record);
    different.entrySet().removeAll(again.entrySet());
    different.keySet().removeIf(path -> !Collections.disjoint(path.steps(), sample.renamed));
    return different.keySet();
  }

  /** What each path is, without what is inside it. */
  private static Map<FieldPath, List<Object>> outline(Struct record) {
    Map<FieldPath, List<Object>> outline = new LinkedHashMap<>();
    for (SchemaNode node : SchemaNode.root(record).preOrder()) {
      Type type = node.type();
      outline.put(node.path(), List.of(type.isContainer() ? type.getClass() : type, node.rules()));
    }
    outline.remove(FieldPath.ROOT);
    return outline;
  }

  private void warnOf(Set<FieldPath> paths, String finding, String remedy) {
    if (!paths.isEmpty()) {
      int more = paths.size() - MAX_PATHS_LISTED;
      String listed =
          paths.stream().limit(MAX_PATHS_LISTED).map(String::valueOf).collect(joining(", "));
      terminal.say(
          "warning",
          finding + ": " + listed + (more > 0 ? " and " + more + " more" : "") + ".\n" + remedy);
    }
  }
}
