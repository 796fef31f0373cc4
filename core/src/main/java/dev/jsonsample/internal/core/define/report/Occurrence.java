package dev.jsonsample.internal.core.define.report;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** One occurrence of a problem, with the arguments of its formats. */
final class Occurrence {
  final Problem problem;
  final Anchor anchor;
  final List<Object> arguments;

  Occurrence(Problem problem, Anchor anchor, List<Object> arguments) {
    this.problem = problem;
    this.anchor = anchor;
    this.arguments = arguments;
  }

  String text() {
    return format(problem.findingFormat(), path -> path.isRoot() ? "the record" : path.toString());
  }

  /** A path in a remedy stands in a hint, which must compile when it is pasted. */
  String remedy() {
    return format(problem.remedyFormat(), Problem::inJavaLiteral);
  }

  private String format(String format, Function<FieldPath, String> spelling) {
    Object[] spelled =
        arguments.stream()
            .map(
                argument ->
                    argument instanceof FieldPath ? spelling.apply((FieldPath) argument) : argument)
            .toArray();
    return Excerpt.printable(String.format(Locale.ROOT, format, spelled));
  }
}
