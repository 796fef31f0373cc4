package dev.jsonsample.processor.internal.baseline;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.jsonsample.internal.core.define.report.Anchor;
import dev.jsonsample.internal.core.define.report.Diagnostics;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.define.report.Refusal;
import dev.jsonsample.internal.core.define.sample.Resource;
import dev.jsonsample.internal.core.define.sample.Resources;
import dev.jsonsample.internal.core.schema.Struct;
import java.io.IOException;
import java.io.InputStream;

/**
 * A committed schema that the current one must not break.
 *
 * @param path the baseline's resource path
 * @param currentFile where the current schema has been written, for the user to copy
 */
public record Baseline(String path, String currentFile) {
  private static final Anchor ANCHOR = Anchor.of("baseline");

  public void check(Struct current, Resources locator, Diagnostics report) {
    for (SchemaChange change : SchemaChange.between(read(locator), current)) {
      Problem problem = change.breaking() ? Problem.BASELINE_BROKEN : Problem.BASELINE_EXTENDED;
      report.add(problem, ANCHOR, change.path(), change.description(), path, currentFile);
    }
  }

  private Struct read(Resources locator) {
    Resource resource =
        locator
            .find(path)
            .orElseThrow(() -> refusal(Problem.BASELINE_MISSING, locator.placesSearched(path)));
    try (InputStream in = resource.open()) {
      return SchemaReader.read(in);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String where =
          at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
      throw refusal(Problem.BASELINE_INVALID, e.getOriginalMessage() + where);
    } catch (IOException e) {
      throw refusal(Problem.BASELINE_INVALID, e.toString());
    }
  }

  private Refusal refusal(Problem problem, String detail) {
    return new Refusal(problem, ANCHOR, path, detail, currentFile);
  }
}
