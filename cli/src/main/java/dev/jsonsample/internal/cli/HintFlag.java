package dev.jsonsample.internal.cli;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** One {@code --hint}, such as {@code at=TIMESTAMP;format=epochMillis}. Immutable. */
final class HintFlag {
  private static final String PATH = "path";
  private static final String TYPE = "type";
  private static final String FORMAT = "format";

  /** An equals sign or a semicolon in back quotes belongs to the path. */
  static final Pattern PATH_AND_VALUE = Pattern.compile("(?s)((?:[^`=;]++|`[^`]*+`)++)(?:=(.*))?");

  /** Any other semicolon belongs to a type, a pattern or a comment. */
  private static final Pattern BEFORE_ATTRIBUTE =
      Pattern.compile(";\\s*(?=(format|firstYear|typeName|comment)=|(required|add)\\s*(;|$))");

  /** By the names that {@code @Hint} has. A flag such as {@code add} is "true". */
  final Map<String, String> attributes;

  HintFlag(Map<String, String> attributes) {
    this.attributes = Collections.unmodifiableMap(attributes);
  }

  /** The format may be empty. */
  static HintFlag of(FieldPath path, String type, String format) {
    Map<String, String> attributes = new LinkedHashMap<>();
    attributes.put(PATH, path.toString());
    attributes.put(TYPE, type);
    attributes.put(FORMAT, format);
    attributes.values().removeIf(String::isEmpty);
    return new HintFlag(attributes);
  }

  /** Checks the syntax of the flag alone. The compiler's code checks what it says. */
  static HintFlag parse(String text) {
    String[] parts = BEFORE_ATTRIBUTE.split(text, -1);
    Matcher first = PATH_AND_VALUE.matcher(parts[0]);
    if (!first.matches()) {
      throw new TypeConversionException(
          Excerpt.of(text)
              + " is not PATH=TYPE, followed by any of ;format=, ;firstYear=, ;typeName=,"
              + " ;comment=, ;required and ;add");
    }
    Map<String, String> attributes = new LinkedHashMap<>();
    attributes.put(PATH, first.group(1).strip());
    if (first.group(2) != null) {
      attributes.put(TYPE, first.group(2));
    }
    for (String part : List.of(parts).subList(1, parts.length)) {
      String[] nameAndValue = part.split("=", 2);
      attributes.put(nameAndValue[0].strip(), nameAndValue.length == 1 ? "true" : nameAndValue[1]);
    }
    if (!attributes.getOrDefault("firstYear", "0").matches("\\d{1,9}")) {
      throw new TypeConversionException("firstYear must be a year, such as 1950");
    }
    return new HintFlag(attributes);
  }

  String path() {
    return attributes.getOrDefault(PATH, "");
  }

  String type() {
    return attributes.getOrDefault(TYPE, "");
  }

  /** Lets picocli parse the flag. */
  static final class Converter implements ITypeConverter<HintFlag> {
    @Override
    public HintFlag convert(String text) {
      return parse(text);
    }
  }

  /** The flag, ready to be pasted into a shell. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(path()).append(type().isEmpty() ? "" : "=" + type());
    attributes.forEach(
        (name, value) -> {
          if (!name.equals(PATH) && !name.equals(TYPE)) {
            text.append(';').append(name).append(value.equals("true") ? "" : "=" + value);
          }
        });
    return FlagWording.flag("--hint", text.toString());
  }
}
