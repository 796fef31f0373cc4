package dev.jsonsample.internal.core.define;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One {@code @JsonSample} or {@code @CsvSample}. An attribute that was left out is empty. */
public final class SampleRequest {

  /** The package of the annotated type, and so of the generated ones. */
  public final String packageName;

  /** The name of the POJO, given or derived. */
  public final String name;

  /** The paths of the sample files. */
  public final List<String> resources;

  /** The samples that are written in the annotation. */
  public final List<String> inlineJson;

  public final String root;
  public final boolean inferTemporal;
  public final String baseline;
  public final boolean keepOrder;
  public final List<HintRequest> hints;

  /** What only {@code @CsvSample} has; null for {@code @JsonSample}. */
  public final @Nullable CsvAttributes csv;

  public SampleRequest(
      String packageName,
      String name,
      List<String> resources,
      List<String> inlineJson,
      String root,
      boolean inferTemporal,
      String baseline,
      boolean keepOrder,
      List<HintRequest> hints,
      @Nullable CsvAttributes csv) {
    this.packageName = packageName;
    this.name = name;
    this.resources = resources;
    this.inlineJson = inlineJson;
    this.root = root;
    this.inferTemporal = inferTemporal;
    this.baseline = baseline;
    this.keepOrder = keepOrder;
    this.hints = hints;
    this.csv = csv;
  }

  public String qualifiedName() {
    return packageName.isEmpty() ? name : packageName + "." + name;
  }

  /** Whether the hints are the whole schema. */
  public boolean isHandWritten() {
    return resources.isEmpty() && inlineJson.isEmpty();
  }
}
