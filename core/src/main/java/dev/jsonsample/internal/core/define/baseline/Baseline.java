package dev.jsonsample.internal.core.define.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.define.report.Anchor;
import dev.jsonsample.internal.core.define.report.Diagnostics;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.define.request.SampleRequest;
import dev.jsonsample.internal.core.define.sample.Resource;
import dev.jsonsample.internal.core.define.sample.Resources;
import dev.jsonsample.internal.core.define.sample.Sample;
import dev.jsonsample.internal.core.define.schema.SampleSchema;
import dev.jsonsample.internal.core.schema.Struct;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The committed schema that a request names, which the current one must not break. */
public final class Baseline {
  private static final Anchor ANCHOR = Anchor.of("baseline");

  private final SampleRequest request;
  private final String schemaFile;
  private final Diagnostics report;

  /** Messages tell the user to copy {@code schemaFile}, where the current schema is written. */
  public Baseline(SampleRequest request, String schemaFile, Diagnostics report) {
    this.request = request;
    this.schemaFile = schemaFile;
    this.report = report;
  }

  /** Reports how the schema differs from the baseline, if the request names one. */
  public SampleSchema apply(SampleSchema schema, Resources resources) {
    Struct committed = request.baseline.isEmpty() ? null : read(resources);
    if (committed == null) {
      return schema;
    }
    for (SchemaChange change : SchemaChange.between(committed, schema.record)) {
      Problem problem = change.breaking ? Problem.BASELINE_BROKEN : Problem.BASELINE_EXTENDED;
      report.add(problem, ANCHOR, change.path, change.description, request.baseline, schemaFile);
    }
    return schema;
  }

  /** Null, with an error in the report, if the file is missing or holds no schema. */
  private @Nullable Struct read(Resources resources) {
    Optional<Resource> file = resources.find(request.baseline);
    if (file.isEmpty()) {
      fail(Problem.BASELINE_MISSING, resources.placesSearched(request.baseline));
      return null;
    }
    try (InputStream in = new Sample(request.baseline, ANCHOR, file.get()).openAsUtf8()) {
      return SchemaReader.read(new String(in.readAllBytes(), UTF_8).replaceFirst("^\uFEFF", ""));
    } catch (IOException | IllegalArgumentException e) {
      fail(Problem.BASELINE_INVALID, String.valueOf(e.getMessage()));
      return null;
    }
  }

  private void fail(Problem problem, String detail) {
    report.add(problem, ANCHOR, request.baseline, detail, schemaFile);
  }
}
