package dev.jsonsample.internal.typed;

import dev.jsonsample.DriftFinding;
import dev.jsonsample.internal.core.drift.DriftResult;
import dev.jsonsample.internal.core.drift.ReportEntry;
import org.jspecify.annotations.Nullable;

/** An entry of core's drift report, as users see it. */
final class ReportedFinding implements DriftFinding {
  private final DriftResult result;
  private final ReportEntry entry;

  ReportedFinding(DriftResult result, ReportEntry entry) {
    this.result = result;
    this.entry = entry;
  }

  @Override
  public String getKind() {
    return entry.kind();
  }

  @Override
  public String getPath() {
    return entry.path;
  }

  @Override
  public long getCount() {
    return entry.count;
  }

  @Override
  public @Nullable String getType() {
    return entry.type;
  }

  @Override
  public @Nullable String getNewType() {
    return entry.newType;
  }

  @Override
  public @Nullable String getAdvice() {
    return entry.advice;
  }

  @Override
  public String getExample() {
    return entry.example.text();
  }

  @Override
  public String getFile() {
    return entry.example.location().file();
  }

  @Override
  public @Nullable Long getLine() {
    return result.lineOf(entry);
  }

  @Override
  public @Nullable Long getOffset() {
    return result.offsetOf(entry);
  }

  @Override
  public String toString() {
    return result.toJson(entry);
  }
}
