package dev.jsonsample.processor.internal.report;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** One occurrence of a problem, with the arguments of its formats. */
record Occurrence(Problem problem, Anchor anchor, List<Object> arguments) {
  String text() {
    return format(problem.findingFormat(), path -> path.isRoot() ? "the record" : path.toString());
  }

  /** A path in a remedy stands in a hint, which must compile when it is pasted. */
  String remedy() {
    return format(problem.remedyFormat(), Excerpts::inJavaLiteral);
  }

  private String format(String format, Function<FieldPath, String> spelling) {
    Object[] spelled =
        arguments.stream()
            .map(argument -> argument instanceof FieldPath path ? spelling.apply(path) : argument)
            .toArray();
    return Excerpts.onOneLine(String.format(Locale.ROOT, format, spelled));
  }
}
