package dev.jsonsample.internal.drift.report;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.drift.report.Finding.Kind;
import dev.jsonsample.internal.drift.summary.Example;
import dev.jsonsample.internal.drift.summary.Expectation;
import dev.jsonsample.internal.drift.summary.Site;
import dev.jsonsample.internal.drift.summary.Summary;
import dev.jsonsample.internal.drift.summary.Summary.Topic;
import dev.jsonsample.internal.drift.summary.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gathers and words the findings. It starts with those that need no inference, and the analysis of
 * each format adds the rest.
 */
public final class Findings {
  private final Summary summary;
  private final List<Finding> found = new ArrayList<>();
  private final List<String> neverSeen = new ArrayList<>();

  public Findings(Expectation expectation, Summary summary) {
    this.summary = summary;
    for (Site site : expectation.sites()) {
      addIfMet(
          Topic.MALFORMED,
          Kind.MALFORMED,
          site,
          "Mend the malformed records, or read with rescuing(), which keeps their text.");
      addIfMet(
          Topic.MISSING,
          Kind.MISSING,
          site,
          "Mend the data, or take `required` off the hint for " + site.path() + ".");
      addIfMet(Topic.MISSING_COLUMN, Kind.MISSING_COLUMN, site, null);
    }
    listNeverSeen(expectation.root());
  }

  private void addIfMet(Topic topic, Kind kind, Site site, @Nullable String advice) {
    String type = site.path().isRoot() ? null : site.type().sql();
    summary
        .find(topic, site)
        .ifPresent(values -> found.add(new Finding(kind, site.path(), values, type, null, advice)));
  }

  /** What lies inside a field that was never seen goes without saying. */
  private void listNeverSeen(Site site) {
    if (!site.isField() || summary.hasMet(site)) {
      site.children().forEach(this::listNeverSeen);
    } else if (!site.isInFolderNames()) {
      neverSeen.add(site.path().toString());
    }
  }

  /** A key that the struct at a site lacks. */
  public void newField(Site struct, String key, Values values, Type type) {
    boolean listsFields = struct.isHinted() && struct.children().stream().allMatch(Site::isHinted);
    String advice =
        listsFields
            ? String.format(
                "Add %s: %s to the STRUCT in the hint for %s.",
                FieldPath.quoteIfNeeded(key), type.ddl(), struct.path())
            : null;
    found.add(
        new Finding(Kind.NEW_FIELD, struct.path().child(key), values, null, type.ddl(), advice));
  }

  /**
   * Values that do not fit a site, beside which inference would give it a new type. Returns whether
   * a sample is to show them. It is not, where it would contradict a hint and so fail the build.
   */
  public boolean misfit(Site site, Values values, Type newType) {
    String type = site.type().sql();
    String advice = null;
    if (site.isHinted()) {
      advice =
          String.format(
              "Mend the data, or edit the hint for %s, which says %s%s.",
              site.path(), type, site.format().isEmpty() ? "" : " in the format " + site.format());
    } else if (site.hasHintsInside()) {
      advice =
          String.format(
              "Mend the data, or replace the hints inside %s with %s.",
              site.path(), hint(site.path(), "STRING", false));
    } else if (type.equals(newType.ddl())) {
      advice =
          String.format(
              "Mend the data, or say how %s is written, in an option or the `format` of a hint.",
              site.path());
    }
    String shownType = advice == null ? newType.ddl() : null;
    found.add(new Finding(Kind.MISFIT, site.path(), values, type, shownType, advice));
    return advice == null;
  }

  /** The real type of an untyped site. */
  public void untyped(Site site, Values values, String ddl) {
    found.add(new Finding(Kind.UNTYPED, site.path(), values, site.type().sql(), ddl, null));
  }

  /** A struct of the schema whose new keys are data. */
  public void dataKeys(Site struct, Values newKeys) {
    FieldPath path = struct.path();
    String advice =
        path.isRoot()
            ? "The records' own keys look like data, and only a nested object can be a MAP. Read"
                + " them with rescuing(), or add the fields that you need with hints."
            : mapAdvice(path, "MAP", false);
    String type = path.isRoot() ? null : struct.type().sql();
    found.add(
        new Finding(Kind.DATA_KEYS, path, newKeys, type, path.isRoot() ? null : "MAP", advice));
  }

  /** An object that the schema has no struct for, and whose keys are data. */
  public void dataKeys(FieldPath path, long count, Example example, Type map) {
    String advice = mapAdvice(path, map.ddl(), true);
    found.add(new Finding(Kind.DATA_KEYS, path, count, example, null, map.ddl(), advice));
  }

  private static String mapAdvice(FieldPath path, String ddl, boolean add) {
    return "The keys of " + path + " look like data. Use " + hint(path, ddl, add) + ".";
  }

  private static String hint(FieldPath path, String ddl, boolean add) {
    return String.format(
        "@Hint(path = \"%s\", type = \"%s\"%s)",
        escape(path.toString()), escape(ddl), add ? ", add = true" : "");
  }

  /** Java reads the escapes that JSON writes. */
  private static String escape(String text) {
    return new String(JsonStringEncoder.getInstance().quoteAsString(text));
  }

  long records() {
    return summary.records();
  }

  /** By kind, and then in the schema's order. */
  List<Finding> list() {
    return found.stream().sorted(comparing(finding -> finding.kind)).collect(toList());
  }

  List<String> neverSeen() {
    return neverSeen;
  }
}
