package dev.jsonsample.internal.core.json.read;

import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.json.decode.Violation;
import dev.jsonsample.internal.core.json.decode.ViolationKind;
import dev.jsonsample.internal.core.json.frame.Damage;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.ReadProblem;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.value.TimeAdvice;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the error for a bad JSON record: where, what was expected and found, and what to do. */
public final class ErrorMessages {
  private static final int MAX_PATH_LENGTH = 200;

  private final Struct schema;
  private final InputWindow window;
  private final Layout layout;
  private @Nullable Set<FieldPath> timePaths;

  public ErrorMessages(Struct schema, InputWindow window, Layout layout) {
    this.schema = schema;
    this.window = window;
    this.layout = layout;
  }

  /** The failure of a read that does not tolerate the problem. */
  public ReadException failure(ReadProblem problem) {
    return new ReadException(
        window.origin().takesOptions() ? problem.followedBy(Mode.TO_READ_ON) : problem);
  }

  ReadProblem of(Violation violation) {
    long offset = window.offsetOf(violation.start());
    String path = violation.exactPath();
    if (violation.kind() == ViolationKind.KEY_CASE) {
      String problem =
          "expected the key "
              + Excerpt.of(violation.path().key())
              + " but found "
              + Excerpt.of(violation.key())
              + ", which differs in letter case";
      return message(
          offset, path, problem, "Correct the data, or add such a record to the sample.");
    }
    String value = Damage.excerpt(window.bytes(), violation.start(), violation.end());
    if (violation.kind() == ViolationKind.MISSING) {
      String found = value.isEmpty() ? "no such key" : value;
      String problem =
          "expected " + violation.expected() + ", which is required, but found " + found;
      return message(
          offset, path, problem, "Correct the data, or drop `required` from the field's hint.");
    }
    String problem = "expected " + violation.expected() + " but found " + value;
    return message(offset, path, problem, remedyForMisfit(violation.path(), value));
  }

  private String remedyForMisfit(FieldPath path, String value) {
    if (timePaths == null) {
      timePaths =
          SchemaNode.root(schema).preOrder().stream()
              .filter(node -> node.type().isTemporal())
              .map(SchemaNode::path)
              .collect(toSet());
    }
    return timePaths.contains(path)
        ? TimeAdvice.of(value.replace("\"", ""))
        : "Add such a record to the sample, or give "
            + Excerpt.printable(path.toString())
            + " another type or format with a hint (@Hint, or --hint for a schema file).";
  }

  public ReadProblem of(Damage damage) {
    boolean mayGoOn =
        layout == Layout.LINES
            && window.origin().takesOptions()
            && damage.found().startsWith("the end of");
    String remedy =
        damage.remedy() + (mayGoOn ? " If records span lines, set the option `multiLine`." : "");
    return message(damage.offset(), damage.path(), damage.problem(), remedy);
  }

  private ReadProblem message(long offset, String path, String problem, String remedy) {
    String field =
        path.isEmpty() ? "" : ", at " + Excerpt.printable(Excerpt.shorten(path, MAX_PATH_LENGTH));
    return window.origin().problemAt(offset, path, field + ": " + problem + ". " + remedy);
  }
}
