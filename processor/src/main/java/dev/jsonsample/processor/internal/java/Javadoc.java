package dev.jsonsample.processor.internal.java;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Type;
import java.util.List;

/** Writes the Javadoc of generated classes and their properties. */
final class Javadoc {
  private static final int MAX_PATHS = 3;

  private Javadoc() {}

  /** Any comment, and then the path, the SQL type and any renamed column. */
  static CodeBlock of(JavaProperty property) {
    Field field = property.field();
    String type = outline(field.type()) + (field.required() ? " NOT NULL" : "");
    CodeBlock.Builder text = opening(field.comment()).toBuilder();
    text.add("$L, of type $L", code(property.path()), JavadocText.code(type));
    if (property.hasRenamedColumn()) {
      text.add(", in the column $L", JavadocText.code(property.column()));
    }
    return text.add(".\n").build();
  }

  /** Any comment, and then the first few places of the struct. */
  static CodeBlock of(JavaClass struct) {
    String paths =
        struct.paths().stream().limit(MAX_PATHS).map(Javadoc::code).collect(joining(",\n"));
    int others = struct.paths().size() - MAX_PATHS;
    String rest = others > 0 ? "\nand " + others + " more" : "";
    return CodeBlock.of("$LThe struct at $L$L.\n", opening(struct.comment()), paths, rest);
  }

  /** A user's comment, up to the start of the next paragraph. It comes first, to be the summary. */
  static CodeBlock opening(String comment) {
    return CodeBlock.of(
        "$L", JavadocText.paragraphs(comment).map(text -> text + "\n\n<p>").collect(joining()));
  }

  static String code(FieldPath path) {
    return JavadocText.code(path.toString());
  }

  /** The DDL without the fields of any struct, since they have Javadoc of their own. */
  private static String outline(Type type) {
    String ddl = type.rewriteStructs((path, fields) -> List.of()).ddl();
    return ddl.replace("STRUCT<>", "STRUCT");
  }
}
