package dev.jsonsample.internal.cli;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.Resource;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Follows the compiler's advice wherever data would become the names of fields, since a sample
 * keeps those. It changes the flags until no such warning is left.
 */
final class KeyHiding {
  private static final Set<Problem> DATA_AS_FIELDS =
      EnumSet.of(Problem.DATA_KEYS, Problem.TOO_MANY_KEYS, Problem.TOO_MANY_FIELDS);

  /** What it has added, as the user would write it. */
  final List<String> addedFlags = new ArrayList<>();

  private final SchemaFlags flags;
  private final DataFormat format;
  private final Map<String, Resource> files;

  KeyHiding(SchemaFlags flags, DataFormat format, Map<String, Resource> files) {
    this.flags = flags;
    this.format = format;
    this.files = files;
  }

  Inferred infer() {
    return new Inferred(flags.settings(format), files);
  }

  /** Each change takes another pass, because a map brings together the keys of its values. */
  Inferred inferWithNoDataInKeys() {
    Inferred inferred = infer();
    while (format == DataFormat.CSV
        ? dropHeader(inferred)
        : keyRecords(inferred) || addMaps(inferred)) {
      inferred = infer();
    }
    return inferred;
  }

  private boolean dropHeader(Inferred inferred) {
    if (!inferred.has(Problem.CSV_HEADER) || !flags.hints.isEmpty()) {
      return false;
    }
    flags.noHeader = true;
    return addedFlags.add("--no-header");
  }

  /** The paths of hints and of a match start in a record, so they rule out another root. */
  private boolean keyRecords(Inferred inferred) {
    RootPath root = RootPath.parse(Objects.toString(flags.root, ""));
    boolean keyed =
        inferred.has(Problem.KEYED_RECORDS)
            || inferred.remediesFor(Set.of(Problem.TOO_MANY_KEYS)).containsKey(FieldPath.ROOT);
    if (!keyed || root.isKeyed() || !flags.hints.isEmpty() || !flags.only.isEmpty()) {
      return false;
    }
    String given = flags.root;
    String starred = root.isEmpty() ? "*" : root + ".*";
    flags.root = starred;
    if (infer().has(Problem.NOT_A_RECORD)) {
      flags.root = given;
      return false;
    }
    return addedFlags.add(FlagWording.flag("--root", starred));
  }

  /** Only the outermost, since the paths inside a map are others. */
  private boolean addMaps(Inferred inferred) {
    Set<FieldPath> paths = inferred.remediesFor(DATA_AS_FIELDS).keySet();
    List<HintFlag> maps =
        paths.stream()
            .filter(path -> !path.isRoot() && Collections.disjoint(path.parent().steps(), paths))
            .filter(path -> !isHintedInside(path))
            .map(path -> HintFlag.of(path, "MAP", ""))
            .filter(map -> !addedFlags.contains(map.toString()))
            .collect(toList());
    maps.forEach(map -> addedFlags.add(map.toString()));
    return flags.hints.addAll(maps);
  }

  private boolean isHintedInside(FieldPath path) {
    return flags.hints.stream().anyMatch(hint -> hint.path().startsWith(path + "."));
  }
}
