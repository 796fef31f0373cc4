package dev.jsonsample.processor.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.jsonsample.internal.core.define.hint.HintNode;
import dev.jsonsample.internal.core.define.report.Diagnostics;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Holds the samples to the hints, and reports the first value that contradicts each. */
final class HintChecks {
  private record Gap(Location object, String reason) {}

  private final Diagnostics report;
  private final Map<HintNode, ScalarRule> rules = new HashMap<>();
  private final Set<HintNode> contradicted = new HashSet<>();
  private final Set<FieldPath> quotedPaths = new HashSet<>();
  private final Set<HintNode> knownFields = new HashSet<>();
  private final Map<HintNode, Gap> gaps = new LinkedHashMap<>();

  HintChecks(Diagnostics report) {
    this.report = report;
  }

  /** How the current value, which is not null, fits a node that has a type. */
  Fit check(HintNode hint, SampleParser parser) throws IOException {
    Type scalar = hint.scalar();
    JsonParser tokens = parser.tokens();
    if (scalar == null) {
      JsonToken start =
          hint.type() instanceof ArrayOf ? JsonToken.START_ARRAY : JsonToken.START_OBJECT;
      if (!tokens.hasToken(start)) {
        contradict(hint, parser, hint.typeText(), "Use STRING to keep any value as its JSON text");
      }
      return Fit.of(tokens.hasToken(start));
    }
    ScalarRule rule =
        rules.computeIfAbsent(hint, unused -> new ScalarRule(scalar, hint.temporalFormat()));
    Fit fit = rule.check(tokens);
    if (fit == Fit.MISFIT) {
      contradict(hint, parser, rule.toString(), rule.advice(tokens));
    } else if (fit != Fit.FITS) {
      quotedPaths.add(hint.path());
    }
    return fit;
  }

  /** Notes the required fields that an object lacks, given whether each key it has held a value. */
  void checkRequired(HintNode object, Map<HintNode, Boolean> hasValue, Location place) {
    for (HintNode field : object.fields()) {
      if (!field.required()) {
        continue;
      }
      Boolean state = hasValue.get(field);
      if (state != null || object.listsFields()) {
        knownFields.add(field);
      }
      if (state == null && !field.added()) {
        gaps.putIfAbsent(field, new Gap(place, "this object lacks it"));
      } else if (state != null && !state) {
        gaps.putIfAbsent(field, new Gap(place, "it is null in this object"));
      }
    }
  }

  /** Left to the end, since a field that every object lacks is a mistyped path instead. */
  void reportMissingRequired() {
    gaps.forEach(
        (field, gap) -> {
          if (knownFields.contains(field)) {
            report.add(
                Problem.REQUIRED_MISSING, field.anchor(), field.path(), gap.object(), gap.reason());
          }
        });
  }

  Set<FieldPath> quotedPaths() {
    return quotedPaths;
  }

  private void contradict(HintNode hint, SampleParser parser, String expected, String advice)
      throws IOException {
    if (contradicted.add(hint)) {
      report.add(
          Problem.HINT_CONTRADICTED,
          hint.anchor(),
          hint.path(),
          parser.get(),
          parser.describeValue(),
          expected,
          advice);
    }
  }
}
