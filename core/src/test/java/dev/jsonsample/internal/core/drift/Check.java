package dev.jsonsample.internal.core.drift;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.infer.Summary;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A drift check of one file in memory, done as Spark's tasks and driver would do it. */
final class Check {
  private static final String FILE = "file:/data/day";

  final byte[] data;
  final DriftResult report;
  final byte[] sample;

  private final ExpectedSchema schema;
  private final Map<String, String> options;

  Check(SampleSchema defined, byte[] data) throws IOException {
    this(defined, data, data.length, new Random(0));
  }

  /** Cuts the file into splits of this size, and merges their summaries in a random tree. */
  Check(SampleSchema defined, byte[] data, int splitSize, Random random) throws IOException {
    this.data = data;
    this.options = defined.readOptions;
    this.schema =
        new ExpectedSchema(
            defined.record,
            Set.copyOf(defined.hintedPaths),
            Set.copyOf(defined.untypedPaths),
            Set.copyOf(defined.mixedPaths),
            defined.request.inferTemporal);
    boolean json = !defined.request.csv;

    List<DriftSummary> summaries = new ArrayList<>();
    for (int start = 0; start < data.length; start += splitSize) {
      int end = start + splitSize;
      DriftSummary summary = json ? summarizeJson(start, end) : summarizeCsv(start, end);
      summaries.add(Summary.fromBytes(summary.toBytes(), DriftSummary.class));
    }
    while (summaries.size() > 1) {
      Collections.shuffle(summaries, random);
      summaries.get(0).merge(summaries.remove(1));
    }

    DriftSummary summary = summaries.get(0);
    this.report =
        json
            ? JsonAnalysis.run(schema, summary, options, file -> from(0), /* transcoded= */ false)
            : CsvAnalysis.run(schema, summary, options, file -> from(0));
    this.sample = report.sample();
  }

  private DriftSummary summarizeJson(int start, int end) throws IOException {
    InputWindow window = new InputWindow(1 << 26);
    JsonOptions parsed = new JsonOptions(new Options(options));
    TimeSettings times = new TimeSettings(ZoneOffset.UTC, Map.of());
    window.open(from(0), 0, Long::toString);
    Layout layout = Layout.detect(window);
    if (start > 0) {
      window.open(from(start), start, Long::toString);
      window.skipToLineEnd(end);
    }
    DriftSummary summary = new DriftSummary();
    new JsonSummarizer(schema, parsed, times, window, layout).summarize(FILE, 0, end, summary);
    return summary;
  }

  private DriftSummary summarizeCsv(int start, int end) throws IOException {
    CsvOptions csv = new CsvOptions(options);
    List<String> names = TableBinding.namesOf(schema.fieldsInFiles());
    TableReader rows = TableReader.ofSplit(this::from, start, end, csv, names);
    DriftSummary summary = new DriftSummary();
    CsvSummarizer observer = new CsvSummarizer(schema, rows.table(), csv, summary, FILE);
    for (Row row = rows.next(); row != null; row = rows.next()) {
      observer.observe(row);
    }
    observer.finish();
    return summary;
  }

  private InputStream from(long offset) {
    return new ByteArrayInputStream(data, (int) offset, data.length - (int) offset);
  }

  /** Each finding as in {@code misfit qty x2 BIGINT -> DOUBLE}. */
  List<String> findings() {
    return report.entries.stream().map(Check::lineOf).collect(Collectors.toList());
  }

  private static String lineOf(ReportEntry entry) {
    String newType = entry.newType == null ? null : "-> " + entry.newType;
    return Stream.of(entry.category.jsonName, entry.path, "x" + entry.count, entry.type, newType)
        .filter(part -> part != null && !part.isEmpty())
        .collect(Collectors.joining(" "));
  }

  /** The lines of the written sample, with single quotes for double ones. */
  List<String> sampleLines() {
    return new String(sample, UTF_8).replace('"', '\'').lines().collect(Collectors.toList());
  }

  @Override
  public String toString() {
    return report.toString();
  }
}
