package dev.jsonsample.internal.core.define;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The committed schema file that an annotation names, which the new schema must not break. */
public final class Baseline {
  public static final Anchor ANCHOR = Anchor.of("baseline");

  private final SampleSchema schema;
  private final SampleRequest request;
  private final String schemaFile;
  private final Diagnostics report;
  private @Nullable RecordMatch committedMatch;

  /** Messages tell the user to copy {@code schemaFile}, where the current schema is written. */
  Baseline(SampleSchema schema, String schemaFile, Diagnostics report) {
    this.schema = schema;
    this.request = schema.request;
    this.schemaFile = schemaFile;
    this.report = report;
  }

  /** Reports how the schema differs from the baseline, and records the baseline in it. */
  void apply(Resources resources) {
    if (request.keepOrder && request.baseline.isEmpty()) {
      report.add(Problem.NO_BASELINE, Anchor.of("keepOrder"));
    }
    Struct committed = request.baseline.isEmpty() ? null : read(resources);
    if (committed == null) {
      return;
    }
    compare(SchemaNode.root(committed), SchemaNode.root(schema.record));
    compareMatches(committedMatch);
    schema.baseline = committed;
    if (request.keepOrder) {
      keepOrder();
    }
  }

  private void compare(SchemaNode before, SchemaNode after) {
    if (after.isRequired() != before.isRequired()) {
      String change = after.isRequired() ? "became required" : "became optional";
      reportChange(after.path(), change, /* breaking= */ after.isRequired());
    }
    Type old = before.type();
    Type now = after.type();
    // Two containers of one kind are compared by their children.
    if (old.getClass() != now.getClass() || (!old.isContainer() && !old.equals(now))) {
      String change =
          "changed from " + Excerpt.shorten(old.ddl()) + " to " + Excerpt.shorten(now.ddl());
      reportChange(after.path(), change, /* breaking= */ true);
      return;
    }
    Map<FieldPath, SchemaNode> unmatched = new LinkedHashMap<>();
    after.children().forEach(child -> unmatched.put(child.path(), child));
    for (SchemaNode child : before.children()) {
      SchemaNode match = unmatched.remove(child.path());
      if (match == null) {
        reportChange(child.path(), "was removed", /* breaking= */ true);
      } else {
        compare(child, match);
      }
    }
    for (SchemaNode added : unmatched.values()) {
      String change = added.isRequired() ? "was added as a required field" : "was added";
      reportChange(added.path(), change, /* breaking= */ added.isRequired());
    }
  }

  /** A change of {@code only} is breaking if a record that was read may now be passed over. */
  private void compareMatches(@Nullable RecordMatch before) {
    RecordMatch now = request.only;
    if (!takesAll(now, before)) {
      reportChange(FieldPath.ROOT, changeOf(before, now), /* breaking= */ true);
    } else if (!takesAll(before, now)) {
      reportChange(FieldPath.ROOT, changeOf(before, now), /* breaking= */ false);
    }
  }

  private static boolean takesAll(@Nullable RecordMatch match, @Nullable RecordMatch of) {
    return match == null
        || (of != null
            && match.path().equals(of.path())
            && match.values().containsAll(of.values()));
  }

  private static String changeOf(@Nullable RecordMatch before, @Nullable RecordMatch now) {
    return "changed its `only` from "
        + Objects.toString(before, "none")
        + " to "
        + Objects.toString(now, "none");
  }

  /** A change is breaking if data or code that suits the old schema may not suit the new one. */
  private void reportChange(FieldPath path, String change, boolean breaking) {
    Problem problem = breaking ? Problem.BASELINE_BROKEN : Problem.BASELINE_EXTENDED;
    report.add(problem, ANCHOR, path, change, request.baseline, schemaFile);
  }

  /** Puts the committed fields in their order, and new ones after them. */
  private void keepOrder() {
    // A shared class has one order, which its first struct in the baseline starts.
    SharedStructs shared = new SharedStructs(schema);
    List<SchemaNode> committed = SchemaNode.root(schema.baseline).preOrder();
    Map<FieldPath, Integer> ranks = new HashMap<>();
    committed.forEach(node -> ranks.putIfAbsent(shared.fieldPath(node.path()), ranks.size()));
    Struct ordered =
        (Struct)
            schema.record.rewriteStructs(
                (path, fields) -> sort(shared.structPath(path), fields, ranks));
    reportMovedBySharing(committed, ordered);
    if ("false".equals(schema.readOptions.get(CsvOptions.HEADER))) {
      reportMovedColumn(ordered.fields());
    } else {
      schema.record = ordered;
    }
  }

  private static List<Field> sort(
      FieldPath path, List<Field> fields, Map<FieldPath, Integer> ranks) {
    return fields.stream()
        .sorted(comparing(field -> ranks.getOrDefault(path.child(field.key()), Integer.MAX_VALUE)))
        .collect(toList());
  }

  /** Structs that had different fields in the baseline cannot all keep their order in one class. */
  private void reportMovedBySharing(List<SchemaNode> committed, Struct ordered) {
    Map<FieldPath, List<String>> keys = new HashMap<>();
    SchemaNode.root(ordered).preOrder().forEach(node -> keys.put(node.path(), keysOf(node)));
    for (SchemaNode struct : committed) {
      List<String> now = keys.getOrDefault(struct.path(), List.of());
      List<String> kept = keysOf(struct);
      kept.retainAll(new HashSet<>(now));
      if (!now.subList(0, kept.size()).equals(kept)) {
        reportChange(
            struct.path(),
            "took the field order of the class that it shares",
            /* breaking= */ true);
      }
    }
  }

  private static List<String> keysOf(SchemaNode node) {
    return node.type().fields().stream().map(Field::key).collect(toCollection(ArrayList::new));
  }

  /** With no header, a column's position says which cells it reads, so it cannot be changed. */
  private void reportMovedColumn(List<Field> ordered) {
    for (int i = 0; i < ordered.size(); i++) {
      int position = schema.record.fields().indexOf(ordered.get(i));
      if (position != i) {
        FieldPath path = FieldPath.ROOT.child(ordered.get(i).key());
        String change = "moved to column " + (position + 1) + " of files that have no header";
        reportChange(path, change, /* breaking= */ true);
        return;
      }
    }
  }

  /** Null, with an error in the report, if the file is missing or holds no schema. */
  private @Nullable Struct read(Resources resources) {
    Optional<Resource> file = resources.find(request.baseline);
    if (file.isEmpty()) {
      fail(Problem.BASELINE_MISSING, resources.placesSearched(request.baseline));
      return null;
    }
    try (InputStream in = new Sample(request.baseline, ANCHOR, file.get()).openAsUtf8()) {
      Struct committed =
          SchemaReader.read(new String(in.readAllBytes(), UTF_8).replaceFirst("^\uFEFF", ""));
      committedMatch = RecordMatch.storedIn(committed).map(RecordMatch::parse).orElse(null);
      return committed;
    } catch (IOException | IllegalArgumentException e) {
      fail(Problem.BASELINE_INVALID, String.valueOf(e.getMessage()));
      return null;
    }
  }

  private void fail(Problem problem, String detail) {
    report.add(problem, ANCHOR, request.baseline, detail, schemaFile);
  }
}
