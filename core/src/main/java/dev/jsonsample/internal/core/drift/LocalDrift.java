package dev.jsonsample.internal.core.drift;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.Utf8Transcoder;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** A drift check of whole files, one after the other and with no Spark. */
public abstract class LocalDrift {
  private LocalDrift() {}

  /**
   * A check of JSON.
   *
   * @param options those of a read, which are also those under which the written sample is read
   * @throws IllegalArgumentException if an option is not valid
   */
  public static LocalDrift ofJson(ExpectedSchema schema, Options options) {
    JsonOptions json = new JsonOptions(options);
    TimeSettings times = new TimeSettings(options.zone(), Map.of());
    InputWindow window = new InputWindow(json.maxRecordBytes());
    Map<Layout, JsonSummarizer> byLayout = new EnumMap<>(Layout.class);
    boolean transcoded = !json.charset().equals(UTF_8);
    return new LocalDrift() {
      @Override
      void summarize(String file, InputStream in, DriftSummary summary) throws IOException {
        InputStream utf8 = transcoded ? new Utf8Transcoder(in, json.charset()) : in;
        window.open(utf8, 0, offset -> "byte " + offset);
        Optional<Layout> forced = json.forcedLayout();
        Layout layout = forced.isPresent() ? forced.get() : Layout.detect(window);
        byLayout
            .computeIfAbsent(
                layout, unused -> new JsonSummarizer(schema, json, times, window, layout))
            .summarize(file, 0, Long.MAX_VALUE, summary);
      }

      @Override
      DriftResult analyze(DriftSummary summary, DriftResult.FileOpener files) {
        return JsonAnalysis.run(schema, summary, options.asMap(), files, transcoded);
      }
    };
  }

  /** The same for CSV. */
  public static LocalDrift ofCsv(ExpectedSchema schema, Options options) {
    CsvOptions csv = new CsvOptions(options.asMap());
    return new LocalDrift() {
      @Override
      void summarize(String file, InputStream in, DriftSummary summary) throws IOException {
        TableReader rows = TableReader.of(in, csv, TableBinding.namesOf(schema.fieldsInFiles()));
        CsvSummarizer summarizer = new CsvSummarizer(schema, rows.table(), csv, summary, file);
        for (Row row = rows.next(); row != null; row = rows.next()) {
          summarizer.observe(row);
        }
        summarizer.finish();
      }

      @Override
      DriftResult analyze(DriftSummary summary, DriftResult.FileOpener files) {
        return CsvAnalysis.run(schema, summary, options.asMap(), files);
      }
    };
  }

  /**
   * Checks the files.
   *
   * @throws ReadException if one cannot be read to its end
   */
  public final DriftResult run(Collection<String> files, DriftResult.FileOpener opener) {
    DriftSummary all = new DriftSummary();
    for (String file : files) {
      DriftSummary summary = new DriftSummary();
      try (InputStream in = opener.open(file)) {
        summarize(file, in, summary);
      } catch (IOException | ReadException e) {
        throw new ReadException(file + ": " + e.getMessage());
      }
      all.merge(summary);
    }
    return analyze(all, opener);
  }

  /** Fills an empty summary. */
  abstract void summarize(String file, InputStream in, DriftSummary summary) throws IOException;

  abstract DriftResult analyze(DriftSummary summary, DriftResult.FileOpener files);
}
