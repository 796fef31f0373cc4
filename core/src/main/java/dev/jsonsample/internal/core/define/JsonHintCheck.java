package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.json.decode.ScalarCheck;
import dev.jsonsample.internal.core.json.frame.Damage;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.core.value.TimeAdvice;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** Holds the samples to the hints, and reports the first value that contradicts each. */
final class JsonHintCheck {
  private final Diagnostics report;
  private final Set<HintNode> contradicted = new HashSet<>();
  private final Set<FieldPath> quotedPaths = new HashSet<>();
  private final Set<HintNode> fieldsSeen = new HashSet<>();
  private final Map<HintNode, Runnable> missingRequired = new LinkedHashMap<>();

  // The decoders of the current sample, without and with the rule that allows quoted numbers.
  private final Map<HintNode, ScalarCheck> plainChecks = new HashMap<>();
  private final Map<HintNode, ScalarCheck> quotedChecks = new HashMap<>();

  JsonHintCheck(Diagnostics report) {
    this.report = report;
  }

  /** Forgets the decoders, which are tied to the cursor of the sample before. */
  void startSample() {
    plainChecks.clear();
    quotedChecks.clear();
  }

  /** Passes the value at the cursor under a scalar hint. Returns false if it reads as null. */
  boolean checkScalar(HintNode hint, SampleScan scan) {
    JsonCursor in = scan.cursor();
    Type type = Objects.requireNonNull(hint.scalar());
    int start = in.position();
    ScalarCheck check =
        plainChecks.computeIfAbsent(hint, unused -> new ScalarCheck(in, type, hint.rules()));
    ScalarCheck.Result result = check.check();
    // A DECIMAL always takes quotes, but its rule still records that the samples had them.
    if (in.bytes()[start] == '"'
        && (result == ScalarCheck.Result.MISFIT || type instanceof Decimal)) {
      in.moveTo(start);
      result =
          quotedChecks
              .computeIfAbsent(
                  hint,
                  unused -> new ScalarCheck(in, type, hint.rules().with(FieldRule.QUOTED, true)))
              .check();
      quotedPaths.add(hint.path());
    }
    if (result == ScalarCheck.Result.MISFIT) {
      contradict(hint, scan, start, check.expected());
    }
    return result != ScalarCheck.Result.NULL;
  }

  /** Whether the value at the cursor is the hinted container. If not, this passes it. */
  boolean checkContainer(HintNode hint, SampleScan scan) {
    JsonCursor in = scan.cursor();
    int start = in.position();
    boolean fits = in.peek() == (hint.type() instanceof ArrayOf ? '[' : '{');
    if (!fits) {
      new ValueSkipper(in).skip(0);
      contradict(hint, scan, start, hint.typeText());
    }
    return fits;
  }

  /**
   * Checks for the fields that an object lacks.
   *
   * @param hasValue for each hinted key of the object, whether it reads as more than null
   * @param unlistedKeys the object's keys that its {@code STRUCT<...>} leaves out
   */
  void checkFields(
      HintNode object,
      Map<HintNode, Boolean> hasValue,
      List<String> unlistedKeys,
      Supplier<Location> location) {
    for (HintNode field : object.fields()) {
      Boolean state = hasValue.get(field);
      if (state != null || object.listsFields()) {
        fieldsSeen.add(field);
      }
      if (state == null) {
        checkKeyCase(field, unlistedKeys, location);
      }
      if (field.required()
          && (state == null ? !field.added() : !state)
          && !missingRequired.containsKey(field)) {
        Location at = location.get();
        String reason = state == null ? "this object lacks it" : "it is null in this object";
        missingRequired.put(
            field,
            () -> report.add(Problem.REQUIRED_MISSING, field.anchor(), field.path(), at, reason));
      }
    }
  }

  /** A read fails on an object that has an absent field's key in another letter case. */
  private void checkKeyCase(
      HintNode absent, List<String> unlistedKeys, Supplier<Location> location) {
    for (String key : unlistedKeys) {
      if (key.equalsIgnoreCase(absent.path().key()) && contradicted.add(absent)) {
        report.add(
            Problem.HINT_CONTRADICTED,
            absent.anchor(),
            absent.path(),
            location.get(),
            "spelled " + Excerpt.of(key),
            "key",
            "Spell it in the STRUCT as the data does");
      }
    }
  }

  /** Left to the end, since a field that every object lacks is a mistyped path instead. */
  void reportMissingRequired() {
    missingRequired.keySet().retainAll(fieldsSeen);
    missingRequired.values().forEach(Runnable::run);
  }

  /** Where a numeric hint met a number in quotes. */
  Set<FieldPath> quotedPaths() {
    return quotedPaths;
  }

  /** Reports the value from {@code start} to the cursor. */
  private void contradict(HintNode hint, SampleScan scan, int start, String expected) {
    if (!contradicted.add(hint)) {
      return;
    }
    JsonCursor in = scan.cursor();
    String value = Damage.excerpt(in.bytes(), start, in.position());
    String found = value.startsWith("{") ? "an object" : value.startsWith("[") ? "an array" : value;
    String remedy =
        !hint.isTemporal()
            ? "Give a type that holds it (STRING holds anything), or correct the sample"
            : TimeAdvice.of(value.replace("\"", "")).replaceFirst("\\.$", "");
    report.add(
        Problem.HINT_CONTRADICTED,
        hint.anchor(),
        hint.path(),
        scan.locate(start),
        found,
        expected,
        remedy);
  }
}
