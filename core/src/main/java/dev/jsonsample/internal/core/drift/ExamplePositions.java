package dev.jsonsample.internal.core.drift;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.drift.DriftResult.FileOpener;
import dev.jsonsample.internal.core.read.LineCounter;
import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the line numbers of a drift report's example values. A task knows only byte offsets,
 * because it starts in the middle of a file. So lines are counted afterwards, as far as that is
 * cheap.
 */
final class ExamplePositions {
  /** How many bytes are read for one report. */
  private static final long BUDGET = 64 << 20;

  /** Opening a remote file takes about as long as reading this many bytes of it. */
  private static final long COST_OF_OPENING = 1 << 20;

  private final boolean transcoded;
  private final Map<Location, Long> lines = new HashMap<>();

  ExamplePositions(List<ReportEntry> entries, FileOpener files, boolean transcoded) {
    this.transcoded = transcoded;
    Map<String, List<Location>> byFile =
        entries.stream()
            .map(entry -> entry.example.location())
            .filter(example -> hasByte(example) && isInFileBytes(example))
            .sorted()
            .collect(groupingBy(Location::file, TreeMap::new, toList()));
    long budget = BUDGET;
    for (List<Location> inFile : byFile.values()) {
      long reach = budget - COST_OF_OPENING;
      inFile.removeIf(example -> example.offset() > reach);
      if (!inFile.isEmpty()) {
        countLines(inFile, files);
        budget = reach - inFile.get(inFile.size() - 1).offset();
      }
    }
  }

  private void countLines(List<Location> inFile, FileOpener files) {
    try (InputStream in = files.open(inFile.get(0).file())) {
      LineCounter counter = new LineCounter(in);
      for (Location example : inFile) {
        lines.put(example, counter.lineAt(example.offset()));
      }
    } catch (IOException goneSinceTheScan) {
      // The report stands without these lines, since it has the bytes.
    }
  }

  /** Whether the task recorded a byte offset. If not, it recorded a line. */
  static boolean hasByte(Location example) {
    return example.line() == 0;
  }

  private boolean isInFileBytes(Location example) {
    return !transcoded && example.base() == 0;
  }

  /** The example's line, from 1, or null if it is unknown. */
  @Nullable Long lineOf(Location example) {
    return hasByte(example) ? lines.get(example) : Long.valueOf(example.line());
  }

  /** What follows the file's name, as in {@code , line 3 (byte 120)}. */
  String describe(Location example) {
    Long line = lineOf(example);
    String text = line == null ? "" : ", line " + line;
    if (!hasByte(example)) {
      return text;
    }
    return text
        + " (byte "
        + example.offset()
        + (isInFileBytes(example) ? "" : " of the decoded text")
        + (example.base() > 0 ? " after byte " + example.base() + ")" : ")");
  }
}
