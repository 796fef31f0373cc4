package dev.jsonsample.internal.core.define;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.JsonText;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the field that tells the kinds of record in a sample apart, for the warning about mixed
 * types. A field <i>separates</i> a path if the records with any one of its values agree on the
 * JSON type there. An id separates everything, so each of the field's values must repeat, or its
 * key must be a usual one for the purpose.
 */
final class DiscriminatorSearch {
  private static final int MAX_KINDS = 100;
  private static final int KINDS_SHOWN = 5;
  private static final int MAX_VALUE_LENGTH = 200;
  private static final Pattern USUAL_KEY =
      Pattern.compile(
          "(?i).*(type|kind|event(_?name)?|action|operation|category|table|topic|schema|class|method)"
              + "|_*(op|t|tag|verb|source|stream|entity|version)");

  private final Set<FieldPath> mixedPaths;
  private final SharedClasses classes;
  private final @Nullable RecordMatch given;

  /** The fields that each record so far has had, counting only records with a mixed path. */
  private final Map<FieldPath, Candidate> candidates = new LinkedHashMap<>();

  private final Map<FieldPath, Set<Character>> allTypes = new HashMap<>();

  /** An annotation has one match, so if it is given, only fewer of its values can help. */
  DiscriminatorSearch(
      Set<FieldPath> mixedPaths, SharedClasses classes, @Nullable RecordMatch given) {
    this.classes = classes;
    this.mixedPaths = mixedPaths;
    this.given = given;
  }

  /** Adds, and moves past, the record at the scan's cursor. */
  void addRecord(SampleScan scan) {
    RecordOutline record = new RecordOutline(scan.in, mixedPaths, classes::firstPathOf);
    if (record.types.isEmpty()) {
      return;
    }
    if (allTypes.isEmpty()) {
      record.scalars.keySet().stream()
          .filter(path -> given == null || given.path().equals(path))
          .forEach(path -> candidates.put(path, new Candidate(path)));
    }
    merge(record.types, allTypes);
    candidates.values().removeIf(candidate -> !candidate.add(record));
  }

  private static void merge(
      Map<FieldPath, Set<Character>> from, Map<FieldPath, Set<Character>> into) {
    from.forEach((path, types) -> into.computeIfAbsent(path, p -> new HashSet<>()).addAll(types));
  }

  /** Sentences to add to the warning's remedy, or none if no field separates a path. */
  String advice() {
    Comparator<Candidate> order =
        comparing(Candidate::hasUsualKey)
            .thenComparing(candidate -> candidate.separated().size())
            .thenComparing(candidate -> -candidate.typesByValue.size())
            .thenComparing(candidate -> -candidate.path.depth());
    return candidates.values().stream()
        .filter(each -> each.hasUsualKey() || each.repeated.size() == each.typesByValue.size())
        .filter(each -> !each.separated().isEmpty())
        .max(order)
        .map(Candidate::advice)
        .orElse("");
  }

  /** One field, with the types that went with each of its values. */
  private final class Candidate {
    final FieldPath path;
    final Map<String, Map<FieldPath, Set<Character>>> typesByValue = new LinkedHashMap<>();

    /** The values that several records had. */
    final Set<String> repeated = new HashSet<>();

    Candidate(FieldPath path) {
      this.path = path;
    }

    /** Returns whether the field can still be the one. */
    boolean add(RecordOutline record) {
      String value = record.scalars.get(path);
      if (value == null
          || value.length() > MAX_VALUE_LENGTH
          || mixedPaths.contains(classes.firstPathOf(path))) {
        return false;
      }
      if (typesByValue.containsKey(value)) {
        repeated.add(value);
      }
      merge(record.types, typesByValue.computeIfAbsent(value, unused -> new HashMap<>()));
      return typesByValue.size() <= MAX_KINDS;
    }

    boolean hasUsualKey() {
      return USUAL_KEY.matcher(path.key()).matches();
    }

    List<FieldPath> separated() {
      return allTypes.entrySet().stream()
          .filter(all -> all.getValue().size() > 1)
          .map(Map.Entry::getKey)
          .filter(this::separates)
          .sorted(comparing(FieldPath::toString))
          .collect(toList());
    }

    private boolean separates(FieldPath mixed) {
      return typesByValue.values().stream()
          .allMatch(types -> types.getOrDefault(mixed, Set.of()).size() <= 1);
    }

    String advice() {
      String start = "only = @Match(path = " + JsonText.quote(path.toString()) + ", value = ";
      return " The type of "
          + separated().get(0)
          + " follows the value of "
          + path
          + ". For a class per kind of record, repeat the annotation with a name and one of: "
          + typesByValue.keySet().stream()
              .limit(KINDS_SHOWN)
              .map(value -> start + JsonText.quote(value) + ")")
              .collect(joining("; ", "", typesByValue.size() > KINDS_SHOWN ? "; and so on." : "."));
    }
  }
}
