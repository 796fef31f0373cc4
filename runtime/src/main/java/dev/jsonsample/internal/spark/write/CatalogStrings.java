package dev.jsonsample.internal.spark.write;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.types.DataType;

/**
 * Parses a type's {@code catalogString}, as {@code typeof} gives it. That is DDL with no quotes,
 * though a name may hold anything, as {@code round(x, 2)} does.
 */
final class CatalogStrings {
  private static final String STRUCT = "struct<";

  /** What ends a name: a colon, and then the start of a container or all of another type. */
  private static final String TYPE_AHEAD =
      "(?=:(?:(?:struct|array|map)<|[a-z][\\w .]*+(?:\\([\\d,]+\\))?[,>]))";

  private CatalogStrings() {}

  /**
   * The names of the {@code expected} struct are found even if they look like a name and a type.
   */
  static DataType parse(String text, Struct expected) {
    Matcher name = namePattern(expected).matcher(text);
    StringBuilder ddl = new StringBuilder();
    Deque<Boolean> openedByStruct = new ArrayDeque<>();
    for (int at = 0; at < text.length(); ) {
      char next = text.charAt(at++);
      ddl.append(next);
      if (next == '<' || next == '(') {
        openedByStruct.push(text.startsWith(STRUCT, at - STRUCT.length()));
      } else if (next == '>' || next == ')') {
        openedByStruct.poll();
      }
      boolean startsField =
          (next == ',' || (next == '<' && !text.startsWith(">", at)))
              && Boolean.TRUE.equals(openedByStruct.peek());
      if (startsField && name.region(at, text.length()).lookingAt()) {
        ddl.append(FieldPath.quoteIfNeeded(name.group()));
        at = name.end();
      }
    }
    return DataType.fromDDL(ddl.toString());
  }

  private static Pattern namePattern(Struct expected) {
    String known =
        SchemaNode.root(expected).preOrder().stream()
            .flatMap(node -> node.type().fields().stream())
            .map(Field::column)
            .filter(column -> column.contains(":"))
            .sorted(comparingInt(String::length).reversed())
            .map(column -> Pattern.quote(column) + "|")
            .collect(joining());
    return Pattern.compile("(?:" + known + ".*?)" + TYPE_AHEAD, Pattern.DOTALL);
  }
}
