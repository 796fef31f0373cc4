package dev.jsonsample.internal.cli;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewords core's messages, which name annotations and reader options, to name flags instead. Users'
 * values stand in quotes there, and stay as they are.
 */
final class FlagWording {
  private static final String LITERAL = "\"(?:[^\"\\\\\n]|\\\\.)*+\"";
  private static final String ATTRIBUTE = "(\\w+) = (" + LITERAL + "|\\w+)";
  private static final String HINT = "@Hint\\((?:" + ATTRIBUTE + "(?:, )?)++\\)";

  /** What leads up to an attribute in a remedy. Elsewhere, "type = ..." is about a user's field. */
  private static final String IN_REMEDY = "(?<=as in |with |set |or |and |: )";

  private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./=@:,+-]+");

  /** At each place in a message, the first of these that matches applies. */
  private static final List<Rule> RULES =
      List.of(
          phrase("@Hint(path = ..., type = ..., add = true)", "--hint 'PATH=TYPE;add'"),
          new Rule(HINT, hint -> hintIn(hint.group()).toString()),
          new Rule(
              "(?:only = )?@Match\\(path = (" + LITERAL + "), value = (" + LITERAL + ")\\)",
              only -> flag("--only", unquote(only.group(1)) + "=" + unquote(only.group(2)))),
          new Rule(
              "add it to nullValues = \\{((?:" + LITERAL + "(?:, )?)++)}",
              list -> "add " + nullValueFlags(list.group(1))),
          new Rule(
              IN_REMEDY + "(root|quote) = (" + LITERAL + ")",
              option -> flag("--" + option.group(1), unquote(option.group(2)))),
          new Rule(
              IN_REMEDY + "(format|firstYear) = (" + LITERAL + "|\\d+)",
              part -> "';" + part.group(1) + "=" + unquote(part.group(2)) + "'"),
          phrase("as in type = \"STRING\"", "as in PATH=STRING"),
          phrase("add = true", "';add'"),
          phrase("required = true", "';required'"),
          phrase("header = false", "--no-header"),
          phrase("`header` to false", "--no-header"),
          phrase("`quote` to \"\"", "--quote ''"),
          phrase("`nullValues`", "--null-value"),
          new Rule(
              "(?:[Tt]he option )?`(root|only|delimiter|quote|escape|encoding)`",
              option -> "--" + option.group(1)),
          new Rule(
              "(?:[Tt]he option )?`(maxRecordBytes|multiLine|numberStyle|timeZone)`",
              option -> "--option " + option.group(1)),
          new Rule(
              "\\b([Ss]et|[Ee]nd) (root|delimiter)\\b(?! =)",
              verb -> verb.group(1) + " --" + verb.group(2)),
          phrase(
              "Call writeSample and add its file to the annotation's `value`",
              "Run this with --write-sample FILE, and add that file as one more --sample"),
          phrase("which toJson() lists", "which --format json lists"),
          phrase(", or read with rescuing(), which keeps their text", ""),
          phrase(
              "a class per kind of record, repeat the annotation with a name and",
              "a schema per kind of record, run the command with"),
          phrase(
              "Shorten it there: a sample needs the shape of its values, not their size",
              "A record may take a quarter of the heap, which java -Xmx4g raises"),
          phrase("Correct the attribute", "Correct the flag"),
          phrase(
              "Name it in the attribute schema, as in schema = \"order.schema.json\", or give",
              "Give"),
          phrase(", and that its name ends in .gz if and only if it is zipped", ""),
          phrase("\nData files are read by the same rules.", ""),
          new Rule("(?<=[Tt]he )sample(?= is | \\S+ cannot be read)", unused -> "file"),
          new Rule(LITERAL, MatchResult::group));

  private FlagWording() {}

  static String of(String message) {
    StringBuilder reworded = new StringBuilder();
    Matcher matcher =
        RULES.get(0).pattern.matcher(message).useTransparentBounds(true).useAnchoringBounds(false);
    for (int at = 0; at < message.length(); ) {
      at = appendNext(message, matcher, at, reworded);
    }
    return reworded.toString();
  }

  /** Appends what a rule makes of the text at an index, or else one character. Returns its end. */
  private static int appendNext(String message, Matcher matcher, int at, StringBuilder reworded) {
    for (Rule rule : RULES) {
      if (matcher.usePattern(rule.pattern).region(at, message.length()).lookingAt()) {
        reworded.append(rule.replacement.apply(matcher));
        return matcher.end();
      }
    }
    reworded.append(message.charAt(at));
    return at + 1;
  }

  /** The same for a drift report, whose table holds users' data and stays as it is. */
  static String ofReport(String report) {
    return report
        .lines()
        .map(line -> line.startsWith("- ") || line.startsWith("... ") ? of(line) : line)
        .collect(joining("\n"));
  }

  /** The first hint that a remedy spells out. */
  static Optional<HintFlag> firstHintIn(String remedy) {
    return Pattern.compile(HINT)
        .matcher(remedy)
        .results()
        .findFirst()
        .map(hint -> hintIn(hint.group()));
  }

  /** A flag with its value, as a POSIX shell takes it. */
  static String flag(String name, String value) {
    boolean plain = PLAIN_WORD.matcher(value).matches();
    return name + " " + (plain ? value : "'" + value.replace("'", "'\\''") + "'");
  }

  private static HintFlag hintIn(String annotation) {
    Map<String, String> attributes = new LinkedHashMap<>();
    Pattern.compile(ATTRIBUTE)
        .matcher(annotation)
        .results()
        .forEach(attribute -> attributes.put(attribute.group(1), unquote(attribute.group(2))));
    return new HintFlag(attributes);
  }

  private static String nullValueFlags(String literals) {
    return Pattern.compile(LITERAL)
        .matcher(literals)
        .results()
        .map(value -> flag("--null-value", unquote(value.group())))
        .collect(joining(" "));
  }

  private static String unquote(String literal) {
    return literal.startsWith("\"")
        ? literal.substring(1, literal.length() - 1).replaceAll("\\\\([\"\\\\])", "$1")
        : literal;
  }

  private static Rule phrase(String text, String replacement) {
    return new Rule(Pattern.quote(text), unused -> replacement);
  }

  private static final class Rule {
    final Pattern pattern;
    final Function<MatchResult, String> replacement;

    Rule(String regex, Function<MatchResult, String> replacement) {
      this.pattern = Pattern.compile(regex);
      this.replacement = replacement;
    }
  }
}
