package dev.jsonsample.internal.drift.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.read.LineCounter;
import dev.jsonsample.internal.drift.summary.Example;
import dev.jsonsample.internal.drift.summary.Example.Unit;
import java.io.IOException;
import java.io.InputStream;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.execution.datasources.CodecStreams;

/**
 * Where the examples of a report stand. A task knows bytes but not lines, because it starts in the
 * middle of a file. So the driver counts lines afterwards, as far as that is cheap.
 */
final class Positions {
  /** How many bytes the driver reads for one report. */
  private static final long BUDGET = 64 << 20;

  /** Opening a remote file takes about as long as reading this many bytes of it. */
  private static final long COST_OF_OPENING = 1 << 20;

  private final Unit unit;
  private final IdentityHashMap<Example, Long> lines = new IdentityHashMap<>();

  Positions(List<Example> examples, Unit unit, Configuration hadoop) {
    this.unit = unit;
    if (unit == Unit.LINE) {
      examples.forEach(example -> lines.put(example, example.position()));
    } else if (unit == Unit.BYTE) {
      countLines(examples, hadoop);
    }
  }

  private void countLines(List<Example> examples, Configuration hadoop) {
    Map<String, List<Example>> byFile =
        examples.stream()
            .filter(example -> example.base() == 0)
            .sorted(Example.ORDER)
            .collect(groupingBy(Example::file, TreeMap::new, toList()));
    long budget = BUDGET;
    for (List<Example> inFile : byFile.values()) {
      long reach = budget - COST_OF_OPENING;
      inFile.removeIf(example -> example.position() > reach);
      if (!inFile.isEmpty()) {
        countLinesOfOneFile(inFile, hadoop);
        budget = reach - inFile.get(inFile.size() - 1).position();
      }
    }
  }

  private void countLinesOfOneFile(List<Example> examples, Configuration hadoop) {
    try (InputStream in =
        CodecStreams.createInputStream(hadoop, new Path(examples.get(0).file()))) {
      LineCounter counter = new LineCounter(in);
      for (Example example : examples) {
        lines.put(example, counter.lineAt(example.position()));
      }
    } catch (IOException goneSinceTheScan) {
      // The report stands without these lines, since it has the bytes.
    }
  }

  /** The example's line, from 1, if it is known. */
  OptionalLong lineOf(Example example) {
    Long line = lines.get(example);
    return line == null ? OptionalLong.empty() : OptionalLong.of(line);
  }

  boolean areBytes() {
    return unit != Unit.LINE;
  }

  /** What follows the file's name, as in {@code , line 3 (byte 120)}. */
  String describe(Example example) {
    OptionalLong line = lineOf(example);
    String text = line.isPresent() ? ", line " + line.getAsLong() : "";
    if (!areBytes()) {
      return text;
    }
    return text
        + " (byte "
        + example.position()
        + (unit == Unit.DECODED_BYTE || example.base() > 0 ? " of the decoded text" : "")
        + (example.base() > 0 ? " after byte " + example.base() + ")" : ")");
  }
}
