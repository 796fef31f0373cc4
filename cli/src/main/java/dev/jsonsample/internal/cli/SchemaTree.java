package dev.jsonsample.internal.cli;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.stats.FieldStats;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Writes a schema as a table for people: its fields, how often they occur, and hints to add. */
final class SchemaTree {
  private static final List<String> HEADINGS = List.of("FIELD", "TYPE", "PRESENT", "NULL", "NOTE");
  private static final int MAX_KEY_LENGTH = 60;

  private final SampleSchema schema;
  private final Map<FieldPath, HintFlag> remedies;
  private final List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
  private final List<String> hints = new ArrayList<>();

  private SchemaTree(SampleSchema schema, Map<FieldPath, HintFlag> remedies) {
    this.schema = schema;
    this.remedies = remedies;
  }

  /** The remedies are the hints that the schema's warnings recommend. */
  static String of(SampleSchema schema, FieldStats record, Map<FieldPath, HintFlag> remedies) {
    SchemaTree tree = new SchemaTree(schema, remedies);
    tree.addFields(record, "");
    List<String> lines = new ArrayList<>();
    long count = record.notNull();
    lines.add(String.format(Locale.ROOT, "%,d record%s", count, count == 1 ? "" : "s"));
    lines.add("");
    lines.addAll(TextTable.lines(tree.rows, Set.of("PRESENT", "NULL")));
    if (!tree.hints.isEmpty()) {
      lines.add("");
      lines.add("Hints worth adding:");
      tree.hints.forEach(hint -> lines.add("  " + Excerpt.printable(hint)));
    }
    return String.join("\n", lines);
  }

  /** An array or a map shares its row with its elements, whose fields follow. */
  private void addFields(FieldStats struct, String indent) {
    for (FieldStats field : struct.children) {
      FieldStats inner = field;
      List<String> notes = new ArrayList<>(notesOn(inner));
      while (inner.node.type().element() != null) {
        inner = inner.children.get(0);
        notes.addAll(notesOn(inner));
      }
      String key = Excerpt.shorten(field.node.path().key(), MAX_KEY_LENGTH);
      long nulls = field.present() - field.notNull();
      rows.add(
          List.of(
              indent + FieldPath.quoteIfNeeded(key),
              outline(field.node.type()) + (field.node.isRequired() ? " NOT NULL" : ""),
              percent(field.present(), struct.notNull()),
              nulls == 0 ? "" : percent(nulls, struct.notNull()),
              String.join("; ", notes)));
      addFields(inner, indent + "  ");
    }
  }

  /** Also adds the hint for the node, if it has one. */
  private List<String> notesOn(FieldStats stats) {
    FieldPath path = stats.node.path();
    List<String> notes = new ArrayList<>();
    if (!stats.node.format().isEmpty()) {
      notes.add(stats.node.format());
    }
    if (schema.untypedPaths.contains(path)) {
      notes.add(path.isElement() ? "no element has a value" : "never has a value");
    } else if (schema.mixedPaths.contains(path)) {
      notes.add("mixed types");
    }
    HintFlag remedy = remedies.get(path);
    List<HintFlag> worthAdding =
        remedy != null
            ? List.of(remedy)
            : stats.guesses().stream()
                .map(guess -> HintFlag.of(path, guess.type.ddl(), guess.format))
                .collect(toList());
    if (!worthAdding.isEmpty()) {
      notes.add("could be " + worthAdding.get(0).type());
      hints.add(worthAdding.stream().map(HintFlag::toString).collect(joining("  or  ")));
    }
    return notes;
  }

  private static String outline(Type type) {
    Type element = type.element();
    if (element != null) {
      return (type instanceof ArrayOf ? "ARRAY<" : "MAP<STRING, ") + outline(element) + ">";
    }
    return type instanceof Struct ? "STRUCT" : type.ddl();
  }

  /** Rounding never turns "nearly all" into all, nor "a few" into none. */
  private static String percent(long part, long whole) {
    if (part == 0 || part >= whole) {
      return part == 0 ? "0%" : "100%";
    }
    long rounded = Math.round(100.0 * part / whole);
    return rounded == 0 ? "<1%" : rounded == 100 ? ">99%" : rounded + "%";
  }
}
