package dev.jsonsample.docs;

import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A block of Java in a Markdown page: imports, then types, then statements, each optional. */
final class Snippet {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```java\n(.*?)^ *```");

  /** An empty line before an indented one is inside a type or a statement. */
  private static final Pattern PARAGRAPH_BREAK = Pattern.compile("\n\n+(?=\\S)");

  private static final Pattern TYPE =
      Pattern.compile("(?m)^(?:[@)].* )?(?:[a-z]+ )*(?:class|interface|enum) ([A-Z]\\w*)");

  private final long line;
  private final StringBuilder imports = new StringBuilder();
  private final Map<String, String> typesByName = new LinkedHashMap<>();
  private final StringBuilder statements = new StringBuilder();

  Snippet(long line, String code) {
    this.line = line;
    for (String paragraph : PARAGRAPH_BREAK.split(code, -1)) {
      Matcher type = TYPE.matcher(paragraph);
      if (paragraph.startsWith("import ")) {
        imports.append(paragraph).append('\n');
      } else if (type.find()) {
        typesByName.put(type.group(1), paragraph);
      } else {
        statements.append(paragraph).append('\n');
      }
    }
  }

  static List<Snippet> allIn(String page) {
    return BLOCK
        .matcher(page)
        .results()
        .map(
            block -> new Snippet(page.substring(0, block.start(1)).lines().count(), block.group(1)))
        .collect(toList());
  }

  /** The line of the page on which the block's fence stands. */
  long line() {
    return line;
  }

  String imports() {
    return imports.toString();
  }

  /** The text of a source file for each type, and of one for the statements, by class name. */
  Map<String, String> sources() {
    Map<String, String> sources = new LinkedHashMap<>(typesByName);
    sources.put(
        "Statements",
        "class Statements { void run(org.apache.spark.sql.SparkSession spark) throws Exception {\n"
            + statements
            + "}}");
    sources.replaceAll((name, type) -> "package com.example;\n" + imports + type);
    return sources;
  }
}
