package dev.jsonsample.processor.internal.java;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Type;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Writes the Javadoc of generated fields. Text from samples and hints is escaped, so it cannot end
 * a comment or add a tag.
 */
final class Javadoc {
  private static final int MAX_CODE_LENGTH = 300;
  private static final Pattern SAFE_IN_CODE_TAG = Pattern.compile("[\\w .,:`<>()\\[\\]$#%+=-]*");

  private Javadoc() {}

  /** The path, the SQL type, and any renamed column and comment. */
  static CodeBlock of(JavaProperty property) {
    Field field = property.field();
    String type = outline(field.type()) + (field.required() ? " NOT NULL" : "");
    CodeBlock.Builder text =
        CodeBlock.builder().add("$L, of type $L", code(property.path()), code(type));
    if (property.hasRenamedColumn()) {
      text.add(", in the column $L", code(property.column()));
    }
    String comment = field.comment();
    return text.add(".$L\n", comment.isEmpty() ? "" : " " + escape(comment)).build();
  }

  static String code(FieldPath path) {
    return code(path.toString());
  }

  private static String code(String text) {
    int length = text.length();
    String cut =
        length <= MAX_CODE_LENGTH ? text : "..." + text.substring(length - MAX_CODE_LENGTH);
    return SAFE_IN_CODE_TAG.matcher(cut).matches()
        ? "{@code " + cut + "}"
        : "<code>" + escape(cut) + "</code>";
  }

  /** The DDL without the fields of any struct, since they have Javadoc of their own. */
  private static String outline(Type type) {
    String ddl = type.rewriteStructs((path, fields) -> List.of()).ddl();
    return ddl.replace("STRUCT<>", "STRUCT");
  }

  private static String escape(String text) {
    return text.codePoints().mapToObj(Javadoc::escape).collect(joining());
  }

  private static String escape(int character) {
    if (Character.isWhitespace(character)) {
      return " ";
    }
    int category = Character.getType(character);
    if (category == Character.CONTROL
        || category == Character.SURROGATE
        || category == Character.UNASSIGNED) {
      return String.format(Locale.ROOT, "U+%04X", character); // HTML has no entity for these.
    }
    return character > '~' || "*@\\<>&{}".indexOf(character) >= 0
        ? "&#" + character + ";"
        : Character.toString(character);
  }
}
