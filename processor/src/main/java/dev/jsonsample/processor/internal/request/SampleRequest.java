package dev.jsonsample.processor.internal.request;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One {@code @JsonSample} or {@code @CsvSample}. An attribute that was left out is empty.
 *
 * @param packageName the package of the annotated type, and so of the generated ones
 * @param name the name of the POJO, given or derived
 * @param resources the paths of the sample files
 * @param inlineJson the samples that are written in the annotation
 * @param csv what only {@code @CsvSample} has; null for {@code @JsonSample}
 */
public record SampleRequest(
    String packageName,
    String name,
    List<String> resources,
    List<String> inlineJson,
    String root,
    boolean inferTemporal,
    String baseline,
    List<HintRequest> hints,
    @Nullable CsvAttributes csv) {

  public String qualifiedName() {
    return packageName.isEmpty() ? name : packageName + "." + name;
  }

  /** Whether the hints are the whole schema. */
  public boolean isHandWritten() {
    return resources.isEmpty() && inlineJson.isEmpty();
  }
}
