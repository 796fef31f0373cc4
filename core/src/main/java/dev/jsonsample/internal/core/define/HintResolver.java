package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finds the {@link HintTargets} of wildcards and repeated type names, by trial runs.
 *
 * <p>The targets and the schema depend on each other. A wildcard that gives the type MAP changes
 * the paths below it, and a shared class brings the fields of one path to all the others, where
 * more hints may match. So the schema is defined with the targets that are known, and the targets
 * are looked up in the result, until they no longer change. Most annotations need two or three
 * trials, and one with neither wildcards nor repeated names needs none.
 */
final class HintResolver {
  private final SampleRequest request;
  private final SchemaSource source;
  private final Map<HintRequest, PathPattern> patterns = new LinkedHashMap<>();

  private HintTargets targets = new HintTargets();

  /** The errors in the targets. Only those of the last trial are real. */
  private Diagnostics errors = new Diagnostics();

  private HintResolver(SampleRequest request, SchemaSource source) {
    this.request = request;
    this.source = source;
    for (HintRequest hint : request.hints) {
      if (!request.adds(hint)) {
        PathPattern.of(hint.path).ifPresent(pattern -> patterns.put(hint, pattern));
      }
    }
    patterns.keySet().forEach(hint -> targets.matches.put(hint, List.of()));
  }

  /** The hints of the record, with each wildcard placed at its matches. */
  static HintNode resolve(SampleRequest request, SchemaSource source, Diagnostics report) {
    HintResolver resolver = new HintResolver(request, source);
    if (resolver.needsTrials() && !report.hasErrors()) {
      Set<List<Object>> tried = new HashSet<>();
      while (tried.add(resolver.targets.key())) {
        // A refused trial leaves the targets as they are, and the real run reports the refusal.
        new Diagnostics().attempt(resolver::runTrial);
      }
    }
    HintNode hints = HintTree.of(request, resolver.targets, report);
    request.hints.stream()
        .filter(hint -> request.adds(hint) && PathPattern.of(hint.path).isPresent())
        .forEach(hint -> report.add(Problem.WILDCARD_ADDED, hint.anchor, hint.path));
    // An invalid hint was missing from the trials, which may be why another has no target.
    if (!report.hasErrors()) {
      report.addAll(resolver.errors);
    }
    return hints;
  }

  private boolean needsTrials() {
    List<String> names =
        request.hints.stream()
            .map(hint -> hint.typeName)
            .filter(name -> !name.isEmpty())
            .collect(toList());
    return !patterns.isEmpty()
        || Set.copyOf(names).size() < names.size()
        || (source.namesTypes() && !request.hints.isEmpty());
  }

  private void runTrial() {
    errors = new Diagnostics();
    Diagnostics ignored = new Diagnostics();
    SampleSchema trial = new SampleSchema(request);
    trial.isTrial = true;
    HintNode hints = HintTree.forTrial(request, targets);
    source.infer(trial, hints, ignored);
    Map<FieldPath, String> sourceNames = Map.copyOf(trial.typeNames);
    HintOverlay.apply(hints, trial, ignored);

    // A sample that passes a limit is read up to there, which shows the path that a wildcard may
    // yet make a MAP. But what has no match in that part may have one in the rest.
    Diagnostics report = ignored.isCutShort() ? ignored : errors;
    TrialSchema schema = new TrialSchema(trial);
    HintTargets found = new HintTargets();
    patterns.forEach((hint, pattern) -> match(hint, pattern, schema, found, report));
    schema.paths().stream()
        .filter(path -> sourceNames.containsKey(path) && schema.isStruct(path))
        .forEach(path -> found.sourceNames.put(path, sourceNames.get(path)));
    // A type name below one path of a class known so far holds below the others too.
    found.shared.putAll(targets.shared);
    HintNode named = HintTree.forTrial(request, found);
    found.shared.clear();
    found.shared.putAll(new TypeNameGroups(schema).find(named, report));
    targets = found;
    found.structs.forEach(
        (hint, structs) -> {
          if (structs.stream()
              .noneMatch(path -> schema.isStruct(path) || found.shared.containsKey(path))) {
            FieldPath first = Objects.requireNonNull(found.matches.get(hint)).get(0);
            String advice = " A typeName passes over what holds no struct, such as " + first + ".";
            report.add(Problem.HINT_UNMATCHED, hint.anchor, hint.path, advice);
          }
        });
  }

  private static void match(
      HintRequest hint,
      PathPattern pattern,
      TrialSchema schema,
      HintTargets found,
      Diagnostics report) {
    if (schema.paths().contains(pattern.literal)) {
      return;
    }
    List<SchemaNode> matches = pattern.matchesIn(schema.root());
    found.matches.put(hint, matches.stream().map(SchemaNode::path).collect(toList()));
    if (matches.isEmpty()) {
      report.add(Problem.HINT_UNMATCHED, hint.anchor, hint.path, adviceFor(hint, schema));
    } else if (!hint.typeName.isEmpty()) {
      // What is always null may be anything, so only a key that is asked for by name is taken.
      List<FieldPath> structs =
          matches.stream()
              .map(schema::innermost)
              .filter(
                  node ->
                      node.type() instanceof Struct
                          || (schema.isOpen(node) && pattern.spellsOutLastKey()))
              .map(SchemaNode::path)
              .collect(toList());
      found.structs.put(hint, structs);
    }
  }

  private static String adviceFor(HintRequest hint, TrialSchema schema) {
    String anywhere = "**." + hint.path;
    return PathPattern.of(anywhere).orElseThrow().matchesIn(schema.root()).isEmpty()
        ? " A * stays inside one key, and ** stands for any number of levels."
        : " To match at any level, write " + anywhere + ".";
  }
}
