package dev.jsonsample.internal.cli;

import dev.jsonsample.internal.core.define.Diagnostic;
import dev.jsonsample.internal.core.define.Diagnostics;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.ResolvedSchema;
import dev.jsonsample.internal.core.define.Resource;
import dev.jsonsample.internal.core.define.SchemaSettings;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The schema of some files under the flags, or else its errors. */
final class Inferred {
  /** The warnings whose remedy gives a better type. The others only offer to confirm STRING. */
  private static final Set<Problem> WITH_BETTER_TYPE =
      EnumSet.of(
          Problem.DATA_KEYS,
          Problem.MIXED_ZONES,
          Problem.INEXACT_INTEGER,
          Problem.CSV_CURRENCY,
          Problem.CSV_NUMBER_STYLE);

  private final Diagnostics report = new Diagnostics();
  private final @Nullable ResolvedSchema schema;

  Inferred(SchemaSettings settings, Map<String, Resource> files) {
    this.schema = ResolvedSchema.ofData(settings, files, report).orElse(null);
  }

  Optional<ResolvedSchema> schema() {
    return Optional.ofNullable(schema);
  }

  /** The schema. If there is none, this ends the command with the errors. */
  ResolvedSchema require() {
    if (schema == null) {
      throw new CommandFailure(FlagWording.of(report.errorText()));
    }
    return schema;
  }

  void printWarnings(Terminal terminal) {
    for (Diagnostic each : report.diagnostics()) {
      String label = each.problem.severity().name().toLowerCase(Locale.ROOT);
      terminal.say(label, FlagWording.of(each.plainMessage()));
    }
  }

  boolean has(Problem problem) {
    return report.diagnostics().stream().anyMatch(each -> each.problem == problem);
  }

  /** The paths at which any of these problems occurs, each with its remedy. */
  Map<FieldPath, String> remediesFor(Set<Problem> problems) {
    Map<FieldPath, String> remedies = new LinkedHashMap<>();
    report.diagnostics().stream()
        .filter(each -> problems.contains(each.problem))
        .forEach(each -> remedies.putAll(each.remediesByPath()));
    return remedies;
  }

  /** The hints that warnings recommend. */
  Map<FieldPath, HintFlag> recommendedHints() {
    Map<FieldPath, HintFlag> hints = new HashMap<>();
    remediesFor(WITH_BETTER_TYPE)
        .forEach(
            (path, remedy) ->
                FlagWording.firstHintIn(remedy).ifPresent(hint -> hints.put(path, hint)));
    return hints;
  }
}
