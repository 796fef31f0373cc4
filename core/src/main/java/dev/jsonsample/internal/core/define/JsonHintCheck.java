package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.json.frame.Damage;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.core.value.EpochUnit;
import dev.jsonsample.internal.core.value.TimeAdvice;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Reports the first value in the JSON samples that contradicts each hint. */
final class JsonHintCheck {
  final Diagnostics report;

  // Times that the samples write otherwise than a writer would by default; see SampleSchema.
  final Set<FieldPath> quotedCounts = new HashSet<>();
  final Set<FieldPath> barePatterns = new HashSet<>();

  private final Set<HintNode> fieldsSeen = new HashSet<>();
  private final Map<HintNode, Runnable> missingRequired = new LinkedHashMap<>();

  JsonHintCheck(Diagnostics report) {
    this.report = report;
  }

  /**
   * Checks for the fields that an object lacks.
   *
   * @param path where the object is, since the node of a shared class stands for several paths
   * @param hasValue for each key of the object, whether it reads as more than null
   * @param unlistedKeys the object's keys that its {@code STRUCT<...>} leaves out
   */
  void checkFields(
      HintNode object,
      FieldPath path,
      Map<String, Boolean> hasValue,
      List<String> unlistedKeys,
      Supplier<Location> location) {
    for (HintNode field : object.fields()) {
      Boolean state = hasValue.get(field.path.key());
      if (state != null || object.listsFields()) {
        fieldsSeen.add(field);
      }
      if (state == null) {
        checkKeyCase(field, path, unlistedKeys, location);
      }
      if (field.required()
          && (state == null ? !field.added : !state)
          && !missingRequired.containsKey(field)) {
        Location at = location.get();
        String reason = state == null ? "this object lacks it" : "it is null in this object";
        FieldPath lacking = path.child(field.path.key());
        missingRequired.put(
            field, () -> report.add(Problem.REQUIRED_MISSING, field.anchor, lacking, at, reason));
      }
    }
  }

  /** A read fails on an object that has an absent field's key in another letter case. */
  private void checkKeyCase(
      HintNode absent, FieldPath object, List<String> unlistedKeys, Supplier<Location> location) {
    for (String key : unlistedKeys) {
      if (key.equalsIgnoreCase(absent.path.key()) && absent.markContradicted()) {
        String found = "spelled " + Excerpt.of(key);
        String remedy = "Spell it in the STRUCT as the data does";
        FieldPath path = object.child(absent.path.key());
        report.add(
            Problem.HINT_CONTRADICTED, absent.anchor, path, location.get(), found, "key", remedy);
      }
    }
  }

  /** Left to the end, since a field that every object lacks is a mistyped path instead. */
  void reportMissingRequired() {
    missingRequired.keySet().retainAll(fieldsSeen);
    missingRequired.values().forEach(Runnable::run);
  }

  /** Notes whether a date or time that fits its hint is in quotes. */
  void noteTime(HintNode hint, FieldPath path, boolean isQuoted) {
    String format = hint.rules().get(FieldRule.FORMAT);
    boolean isCount = EpochUnit.named(format) != null;
    if (isCount && isQuoted) {
      quotedCounts.add(path);
    } else if (!isCount && !isQuoted && !format.isEmpty()) {
      barePatterns.add(path);
    }
  }

  /** Reports the value from {@code start} to the cursor. */
  void reportMisfit(HintNode hint, FieldPath path, SampleScan scan, int start, String expected) {
    if (!hint.markContradicted()) {
      return;
    }
    String value = Damage.excerpt(scan.in.bytes(), start, scan.in.position());
    String found = value.startsWith("{") ? "an object" : value.startsWith("[") ? "an array" : value;
    String remedy =
        !hint.isTemporal()
            ? "Give a type that holds it (STRING holds anything), or correct the sample"
            : TimeAdvice.of(value.replace("\"", "")).replaceFirst("\\.$", "");
    remedy += WildcardHints.adviceToOverride(hint, path);
    report.add(
        Problem.HINT_CONTRADICTED, hint.anchor, path, scan.locate(start), found, expected, remedy);
  }
}
