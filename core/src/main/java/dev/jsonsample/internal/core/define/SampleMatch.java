package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.json.read.MatchProbe;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies an annotation's {@code only} to its samples, and reports how it fails to fit them. */
final class SampleMatch {
  static final Anchor ANCHOR = Anchor.of("only");

  private static final int VALUES_LISTED = 10;

  private final @Nullable RecordMatch match;
  private final Set<String> matched = new HashSet<>();

  // What the other records had, for the messages.
  private final Set<String> otherValues = new LinkedHashSet<>();
  private final Set<FieldPath> otherPaths = new LinkedHashSet<>();
  private @Nullable Location container;

  /** With no match, it selects every record. */
  SampleMatch(@Nullable RecordMatch match) {
    this.match = match;
  }

  /** The match that {@code @Match} has written, or null for the attribute's default. */
  static @Nullable RecordMatch parse(AttributeValues only) {
    String path = only.string("path");
    List<String> values = only.strings("value");
    try {
      return path.isEmpty() && values.isEmpty() ? null : new RecordMatch(path, values);
    } catch (IllegalArgumentException e) {
      throw new Refusal(Problem.INVALID_MATCH, ANCHOR, path, String.valueOf(e.getMessage()));
    }
  }

  /** Runs the action with the cursor at each selected record of a sample. */
  void forEachRecord(SampleScan scan, Runnable action) {
    if (match == null) {
      scan.forEachRecord(action);
      return;
    }
    MatchProbe probe = new MatchProbe(match, scan.in);
    scan.forEachRecord(
        () -> {
          int start = scan.in.position();
          if (probe.matchesOrPasses()) {
            probe.text().ifPresent(matched::add);
            action.run();
          } else {
            noteOther(probe, scan, start);
          }
        });
  }

  private void noteOther(MatchProbe probe, SampleScan scan, int start) {
    if (otherValues.size() <= VALUES_LISTED) {
      probe.text().ifPresent(otherValues::add);
    }
    if (container == null && probe.foundContainer()) {
      container = scan.locate(start);
    }
    if (otherPaths.isEmpty()) {
      scan.in.moveTo(start);
      otherPaths.addAll(new RecordOutline(scan.in, Set.of(), path -> path).scalars.keySet());
    }
  }

  /**
   * After all the samples: refuses a match that selected nothing, and warns of a needless value.
   */
  void checkSamples(Diagnostics report) {
    if (match == null) {
      return;
    }
    if (!matched.isEmpty()) {
      String others = otherValues.isEmpty() ? "" : " Other records have " + list(otherValues) + ".";
      match.values().stream()
          .filter(value -> !matched.contains(value))
          .forEach(
              v ->
                  report.add(
                      Problem.MATCH_VALUE_UNSEEN, ANCHOR, match.path(), Excerpt.of(v), others));
    } else if (!otherValues.isEmpty()) {
      throw new Refusal(
          Problem.MATCH_SELECTS_NOTHING,
          ANCHOR,
          match.path(),
          list(match.values()),
          list(otherValues));
    } else if (container != null) {
      String found = "an object or an array in the record at " + container;
      throw new Refusal(Problem.MATCH_NOT_SCALAR, ANCHOR, match.path(), found);
    } else {
      Optional<FieldPath> nearest = NearestPath.among(match.path(), otherPaths.stream());
      throw unknownPath(match, "No record of the samples has a value", nearest);
    }
  }

  /** Reads the samples again, if they have mixed types, for a match that would separate those. */
  String adviceOnKinds(
      Set<FieldPath> mixedPaths, SharedClasses classes, List<Sample> samples, RootPath root) {
    if (mixedPaths.isEmpty()) {
      return "";
    }
    DiscriminatorSearch search = new DiscriminatorSearch(mixedPaths, classes, match);
    for (Sample sample : samples) {
      try (SampleScan scan = new SampleScan(sample, root)) {
        forEachRecord(scan, () -> search.addRecord(scan));
      } catch (IOException e) {
        throw sample.unreadable(e);
      }
    }
    return search.advice();
  }

  /** Makes the match an option of reads, unless the finished schema has no scalar at its path. */
  static void addTo(SampleSchema schema) {
    RecordMatch match = schema.request.only;
    if (match != null) {
      checkSchema(match, schema.record);
      schema.readOptions.put(RecordMatch.OPTION, match.toString());
    }
  }

  private static void checkSchema(RecordMatch match, Struct record) {
    List<SchemaNode> nodes = match.nodesIn(record);
    if (nodes.size() < match.keys().size()) {
      throw unknownPath(match, "The schema has no field", NearestPath.to(match.path(), record));
    }
    SchemaNode last = nodes.get(nodes.size() - 1);
    if (last.type().isContainer()) {
      throw new Refusal(
          Problem.MATCH_NOT_SCALAR, ANCHOR, match.path(), Excerpt.shorten(last.type().ddl()));
    }
  }

  private static Refusal unknownPath(RecordMatch match, String lead, Optional<FieldPath> other) {
    String nearest = other.map(path -> " The nearest is " + path + ".").orElse("");
    return new Refusal(Problem.MATCH_PATH_UNKNOWN, ANCHOR, match.path(), lead, nearest);
  }

  /** The first few values, in quotes. */
  static String list(Collection<String> values) {
    return values.stream().limit(VALUES_LISTED).map(Excerpt::of).collect(joining(", "))
        + (values.size() > VALUES_LISTED ? " and more" : "");
  }
}
