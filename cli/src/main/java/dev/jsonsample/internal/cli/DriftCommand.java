package dev.jsonsample.internal.cli;

import static java.util.Objects.requireNonNull;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.define.ResolvedSchema;
import dev.jsonsample.internal.core.define.Resource;
import dev.jsonsample.internal.core.define.SchemaSettings;
import dev.jsonsample.internal.core.drift.DriftResult;
import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.drift.LocalDrift;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.Excerpt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code drift}: reports how data differs from the schema of samples, or from a stored one. */
@Command(
    name = "drift",
    description = {
      "Reports how the files differ from a schema: new fields, values that do not fit, and malformed records.",
      "The exit code is 0 if there is no drift, 1 if there is, and 2 on an error."
    },
    footer = {
      "  drift --sample sample.jsonl landing/",
      "  drift --schema order.schema.json --format json -o report.json orders/",
      "  drift --sample sample.csv --write-sample more.csv < today.csv.gz"
    })
final class DriftCommand extends FileCommand {
  enum ReportForm {
    TABLE,
    JSON
  }

  /** A drift check takes every record, so no mode applies, and Spark's date patterns need Spark. */
  private static final List<String> READ_OPTIONS =
      List.of(
          Options.MULTI_LINE, Options.MAX_RECORD_BYTES, Options.TIME_ZONE, CsvOptions.NUMBER_STYLE);

  @Option(
      names = "--sample",
      paramLabel = "FILE",
      description = "A sample that gives the schema, or a folder of them. Repeat it for more.")
  List<String> samples = new ArrayList<>();

  @Option(
      names = "--schema",
      paramLabel = "FILE",
      description = "A schema file, as the compiler or schema --format json writes it.")
  @Nullable Path schemaFile;

  @Option(names = "--format", paramLabel = "table|json", description = "By default table.")
  ReportForm form = ReportForm.TABLE;

  @Option(
      names = "--write-sample",
      paramLabel = "FILE",
      description = "If there is drift, writes a sample that covers it. It has real values.")
  @Nullable Path coveringSample;

  @Option(
      names = "--option",
      paramLabel = "NAME=VALUE",
      description = "A reader's option: multiLine, maxRecordBytes, timeZone or numberStyle.")
  Map<String, String> readOptions = new LinkedHashMap<>();

  DriftCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  void checkFlags() {
    if (samples.isEmpty() == (schemaFile == null)) {
      throw new CommandFailure("drift needs either --sample FILE or --schema FILE.");
    }
    if (schemaFile != null && !flags.hints.isEmpty()) {
      throw new CommandFailure(
          "--hint cannot change a schema file. Give it to schema --format json, which writes one.");
    }
    if (schemaFile != null && Files.isDirectory(schemaFile)) {
      throw new CommandFailure("--schema takes one file, but " + schemaFile + " is a folder.");
    }
    if (samples.contains(DataFiles.STANDARD_INPUT)
        && (arguments.isEmpty() || arguments.contains(DataFiles.STANDARD_INPUT))) {
      throw new CommandFailure("Standard input cannot be both the sample and the data.");
    }
    for (String name : readOptions.keySet()) {
      if (READ_OPTIONS.stream().noneMatch(name::equalsIgnoreCase)) {
        throw new CommandFailure(
            "--option takes " + String.join(", ", READ_OPTIONS) + ", but not " + name + ".");
      }
    }
  }

  @Override
  int run(DataFiles data) throws IOException {
    data.checkIsNot(coveringSample);
    if (schemaFile != null) {
      DataFormat format = flags.formatOf(data);
      return check(data, format, readSchemaFile(schemaFile, format));
    }
    try (DataFiles files = new DataFiles(terminal)) {
      files.add(samples).checkIsNot(output);
      files.checkIsNot(coveringSample);
      DataFormat format = flags.formatOf(files);
      if (flags.format == null && data.formatByName().orElse(format) != format) {
        throw new CommandFailure(
            "The sample is "
                + format
                + ", but the data is not. Give a sample in the data's format, or --schema.");
      }
      ResolvedSchema schema =
          new Inferred(flags.settings(format), files.contents(flags.decodingOfSample(format)))
              .require();
      return check(data, format, schema);
    }
  }

  private ResolvedSchema readSchemaFile(Path file, DataFormat format) throws IOException {
    try (DataFiles files = new DataFiles(terminal)) {
      files.add(List.of(file.toString())).checkIsNot(output);
      files.checkIsNot(coveringSample);
      Resource content = files.contents(in -> in).values().iterator().next();
      ResolvedSchema schema =
          CommandFailure.unlessInvalid(
              () ->
                  ResolvedSchema.ofSchemaFile(
                      flags.settings(format), file.toString().replaceFirst("\\.gz$", ""), content));
      if (format == DataFormat.CSV) {
        checkFitsCsv(schema.record());
      }
      return schema;
    }
  }

  private static void checkFitsCsv(Struct record) {
    for (Field field : record.fields()) {
      if (field.type().isContainer() || field.type() == Scalar.VARIANT) {
        throw new CommandFailure(
            "The data is CSV, whose cells cannot hold the schema's "
                + Excerpt.shorten(field.toString())
                + ".");
      }
    }
  }

  private int check(DataFiles data, DataFormat format, ResolvedSchema schema) throws IOException {
    SchemaSettings settings = flags.settings(format);
    Options options =
        new Options(schema.readOptions()).with(settings.options().asMap()).with(readOptions);
    ExpectedSchema expected =
        new ExpectedSchema(
                schema.record(),
                schema.hintedPaths(),
                schema.untypedPaths(),
                schema.mixedPaths(),
                settings.infersTemporal())
            .withPartitionColumns(data.partitionColumns);
    Map<String, Resource> files = data.contents(flags.decodingForDrift(format));
    LocalDrift check =
        CommandFailure.unlessInvalid(
            () ->
                format == DataFormat.CSV
                    ? LocalDrift.ofCsv(expected, options)
                    : LocalDrift.ofJson(expected, options));
    DriftResult result = check.run(files.keySet(), name -> requireNonNull(files.get(name)).open());

    terminal.writeLine(
        form == ReportForm.JSON ? result.toJson() : FlagWording.ofReport(result.toString()),
        output);
    if (result.isClean()) {
      return Main.SUCCESS;
    }
    if (coveringSample != null) {
      terminal.write(result.sample(), coveringSample);
    }
    return Main.DRIFT;
  }
}
