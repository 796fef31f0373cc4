package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.infer.DataKeys;
import dev.jsonsample.internal.core.infer.Inference;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.text.Location;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Warns where a type inferred from JSON samples may be unintended, and no hint settles it. */
final class JsonWarnings {
  private static final int KEYS_LISTED = 3;

  private final Diagnostics report;
  private final Set<FieldPath> untypedPaths;
  private final String adviceOnKinds;

  /**
   * Adds to {@code untypedPaths} what is always null or empty in the samples.
   *
   * @param adviceOnKinds ends the warning about mixed types
   */
  JsonWarnings(Diagnostics report, Set<FieldPath> untypedPaths, String adviceOnKinds) {
    this.report = report;
    this.untypedPaths = untypedPaths;
    this.adviceOnKinds = adviceOnKinds;
  }

  /** Warns of the record and of all that is inside it. */
  void checkRecord(SampleProfiles profiles, RootPath root, HintNode hints) {
    ValueProfile record = profiles.record;
    if (!root.isKeyed() && DataKeys.in(record) && holdsOnlyRecords(record)) {
      String keyed = root.isEmpty() ? "*" : root + ".*";
      Location at = record.locationOf(Kind.OBJECT);
      report.warn(Problem.KEYED_RECORDS, at, someKeys(record), JsonText.quote(keyed));
    }
    ValueProfile dialect = record.knownField("$schema");
    if (dialect != null
        && dialect.examples().values().stream()
            .anyMatch(example -> example.text().contains("json-schema.org"))) {
      report.warn(Problem.SCHEMA_AS_SAMPLE, dialect.firstExample().location());
    }
    fields(FieldPath.ROOT, record, hints);
    profiles.classes.forEach((shared, profile) -> valueOfOneType(shared.path, profile, shared));
  }

  private static boolean holdsOnlyRecords(ValueProfile object) {
    ValueProfile values = new ValueProfile();
    object.fields().values().forEach(values::merge);
    // Many named arrays are more likely the columns of one record than a record each.
    return Inference.jsonTypes(values).size() == 1
        && (values.has(Kind.OBJECT)
            || (values.has(Kind.ARRAY) && DataKeys.areIds(object.fields().keySet())));
  }

  private void fields(FieldPath path, ValueProfile object, @Nullable HintNode hint) {
    for (Map.Entry<String, ValueProfile> field : object.fields().entrySet()) {
      String key = field.getKey();
      value(path.child(key), field.getValue(), hint == null ? null : hint.field(key));
    }
  }

  private void value(FieldPath path, ValueProfile profile, @Nullable HintNode hint) {
    List<Kind> types = Inference.jsonTypes(profile);
    if (Inference.isUntyped(profile)) {
      untypedPaths.add(path);
      if (!givesType(hint)) {
        report.warn(Problem.UNTYPED, path, profile.locationOf(Kind.NULL), "is always null");
      }
    } else if (types.size() > 1) {
      Kind first = types.get(0);
      Kind other = types.get(1);
      report.warn(
          Problem.MIXED_TYPES,
          path,
          profile.locationOf(first),
          first.description(),
          other.description(),
          profile.locationOf(other),
          adviceOnKinds);
    } else if (!profile.has(Kind.EMPTY_TEXT)) {
      valueOfOneType(path, profile, hint);
    }
  }

  private void valueOfOneType(FieldPath path, ValueProfile profile, @Nullable HintNode hint) {
    if (profile.fieldCount() > 0) {
      if ((hint == null || hint.type() == null) && DataKeys.in(profile)) {
        report.warn(Problem.DATA_KEYS, path, profile.locationOf(Kind.OBJECT), someKeys(profile));
      }
      fields(path, profile, hint);
    } else if (profile.has(Kind.ARRAY) || profile.has(Kind.OBJECT)) {
      elements(path.element(), profile, hint == null ? null : hint.element());
    } else if (profile.has(Kind.HUGE_INTEGER)) {
      report.warn(Problem.HUGE_INTEGER, path, profile.locationOf(Kind.HUGE_INTEGER));
    } else if (profile.has(Kind.FRACTION)) {
      Location fraction = profile.locationOf(Kind.FRACTION);
      earliest(profile, Kind.LONG_INTEGER, Kind.DECIMAL_INTEGER)
          .ifPresent(at -> report.warn(Problem.INEXACT_INTEGER, path, at, fraction));
    } else if (Inference.mixesZones(profile)) {
      Location zoned = profile.locationOf(Kind.ZONED_TIME);
      earliest(profile, Kind.LOCAL_TIME, Kind.DATE)
          .ifPresent(at -> report.warn(Problem.MIXED_ZONES, path, zoned, at));
    }
  }

  private void elements(FieldPath path, ValueProfile container, @Nullable HintNode hint) {
    ValueProfile elements =
        container.has(Kind.ARRAY) ? container.elements() : Inference.mapValuesOf(container);
    if (!elements.examples().isEmpty()) {
      value(path, elements, hint);
      return;
    }
    untypedPaths.add(path);
    // A map of text holds whatever an empty object may come to hold, so that needs no warning.
    if (container.has(Kind.ARRAY) && !givesType(hint)) {
      report.warn(
          Problem.UNTYPED, path, container.locationOf(Kind.ARRAY), "is in an always empty array");
    }
  }

  /** Whether a hint gives a type here, itself, by adding a path below or by sharing a class. */
  private static boolean givesType(@Nullable HintNode hint) {
    return hint != null && (hint.type() != null || hint.added || hint.sharedClass != null);
  }

  private static Optional<Location> earliest(ValueProfile profile, Kind... kinds) {
    return Stream.of(kinds)
        .filter(profile::has)
        .map(profile::locationOf)
        .min(Comparator.naturalOrder());
  }

  private static String someKeys(ValueProfile object) {
    return object.fields().keySet().stream()
        .limit(KEYS_LISTED)
        .map(Excerpt::of)
        .collect(joining(", ", "", object.fieldCount() > KEYS_LISTED ? ", ..." : ""));
  }
}
