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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Warns of each place where the inferred type may not be what was meant, and no hint decides. */
final class JsonWarnings {
  private static final int KEYS_SHOWN = 3;

  private final Diagnostics report;
  private final Set<FieldPath> untypedPaths = new HashSet<>();

  JsonWarnings(Diagnostics report) {
    this.report = report;
  }

  /** Warns of the record and of all that is inside it. */
  void checkRecord(ValueProfile record, RootPath root, HintNode hints) {
    if (!root.isKeyed() && DataKeys.in(record) && holdsOnlyRecords(record)) {
      String keyed = root.isEmpty() ? "*" : root + ".*";
      warn(
          Problem.KEYED_RECORDS,
          record.locationOf(Kind.OBJECT),
          someKeys(record),
          JsonText.quote(keyed));
    }
    ValueProfile dialect = record.knownField("$schema");
    if (dialect != null
        && dialect.examples().values().stream()
            .anyMatch(example -> example.text().contains("json-schema.org"))) {
      warn(Problem.SCHEMA_AS_SAMPLE, dialect.firstExample().location());
    }
    fields(FieldPath.ROOT, record, hints);
  }

  /** What is STRING only because the samples showed it as null or empty. */
  Set<FieldPath> untypedPaths() {
    return untypedPaths;
  }

  private static boolean holdsOnlyRecords(ValueProfile object) {
    ValueProfile values = new ValueProfile();
    object.fields().values().forEach(values::merge);
    return Inference.jsonTypes(values).size() == 1
        && (values.has(Kind.OBJECT) || values.has(Kind.ARRAY));
  }

  private void fields(FieldPath path, ValueProfile object, @Nullable HintNode hint) {
    object
        .fields()
        .forEach(
            (key, profile) ->
                value(path.child(key), profile, hint == null ? null : hint.field(key)));
  }

  private void value(FieldPath path, ValueProfile profile, @Nullable HintNode hint) {
    List<Kind> types = Inference.jsonTypes(profile);
    if (Inference.isUntyped(profile)) {
      untypedPaths.add(path);
      if (!decides(hint)) {
        warn(Problem.UNTYPED, path, profile.locationOf(Kind.NULL), "is always null");
      }
    } else if (types.size() > 1) {
      Kind first = types.get(0);
      Kind other = types.get(1);
      warn(
          Problem.MIXED_TYPES,
          path,
          profile.locationOf(first),
          first.description(),
          other.description(),
          profile.locationOf(other));
    } else if (!profile.has(Kind.EMPTY_TEXT)) {
      valueOfOneType(path, profile, hint);
    }
  }

  private void valueOfOneType(FieldPath path, ValueProfile profile, @Nullable HintNode hint) {
    if (profile.fieldCount() > 0) {
      if ((hint == null || hint.type() == null) && DataKeys.in(profile)) {
        warn(Problem.DATA_KEYS, path, profile.locationOf(Kind.OBJECT), someKeys(profile));
      }
      fields(path, profile, hint);
    } else if (profile.has(Kind.ARRAY) || profile.has(Kind.OBJECT)) {
      elements(path.element(), profile, hint == null ? null : hint.element());
    } else if (profile.has(Kind.HUGE_INTEGER)) {
      warn(Problem.HUGE_INTEGER, path, profile.locationOf(Kind.HUGE_INTEGER));
    } else if (profile.has(Kind.FRACTION)) {
      locations(profile, Kind.LONG_INTEGER, Kind.DECIMAL_INTEGER)
          .limit(1)
          .forEach(
              at -> warn(Problem.INEXACT_INTEGER, path, at, profile.locationOf(Kind.FRACTION)));
    } else if (Inference.mixesZones(profile)) {
      locations(profile, Kind.LOCAL_TIME, Kind.DATE)
          .limit(1)
          .forEach(at -> warn(Problem.MIXED_ZONES, path, profile.locationOf(Kind.ZONED_TIME), at));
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
    if (container.has(Kind.ARRAY) && !decides(hint)) {
      warn(Problem.UNTYPED, path, container.locationOf(Kind.ARRAY), "is in an always empty array");
    }
  }

  /** Whether a hint gives a type here, itself or by adding a path below. */
  private static boolean decides(@Nullable HintNode hint) {
    return hint != null && (hint.type() != null || hint.added());
  }

  private static Stream<Location> locations(ValueProfile profile, Kind... kinds) {
    return Stream.of(kinds).filter(profile::has).map(profile::locationOf).sorted();
  }

  private static String someKeys(ValueProfile object) {
    return object.fields().keySet().stream()
        .limit(KEYS_SHOWN)
        .map(Excerpt::of)
        .collect(joining(", ", "", object.fieldCount() > KEYS_SHOWN ? ", ..." : ""));
  }

  private void warn(Problem problem, Object... arguments) {
    report.add(problem, Anchor.ANNOTATION, arguments);
  }
}
