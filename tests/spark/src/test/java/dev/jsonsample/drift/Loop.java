package dev.jsonsample.drift;

import static dev.jsonsample.testing.LocalSpark.spark;

import dev.jsonsample.DriftReport;
import dev.jsonsample.TypedReader;
import dev.jsonsample.testing.CompiledSample;
import java.nio.file.Path;

/** One turn of the loop: compile, check the data, write the sample, compile, check again. */
final class Loop {
  final DriftReport before;
  final CompiledSample recompiled;
  final DriftReport after;

  /**
   * Takes the turn.
   *
   * @param annotation where {@code FILES} stands for the samples, and a single quote for a double
   * @param written the name of the written sample, which goes beside the first
   */
  Loop(String annotation, Path sample, String written, String data) {
    String first = "'" + sample.getFileName() + "'";
    before = drift(compile(annotation, first, sample), data);
    before.writeSample(sample.resolveSibling(written));
    recompiled = compile(annotation, "{" + first + ", '" + written + "'}", sample);
    after = drift(recompiled, data);
  }

  private static CompiledSample compile(String annotation, String files, Path sample) {
    return CompiledSample.of(
        annotation.replace("FILES", files).replace('\'', '"'), sample.getParent());
  }

  static DriftReport drift(CompiledSample compiled, String data) {
    return compiled.<TypedReader<Object>>call("reader", spark()).drift(data);
  }
}
