package dev.jsonsample.internal.cli;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewords core's messages, which name annotations and reader options, to name flags instead. */
final class FlagWording {
  private static final String LITERAL = "\"(?:[^\"\\\\]|\\\\.)*+\"";
  private static final String ATTRIBUTE = "(\\w+) = (" + LITERAL + "|\\.{3}|\\w+)";
  private static final Pattern HINT = Pattern.compile("@Hint\\((?:" + ATTRIBUTE + "(?:, )?)++\\)");
  private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./=@:,+-]+");

  /** Whole remedies that have no counterpart word for word. */
  private static final Map<String, String> PHRASES =
      Map.ofEntries(
          Map.entry(
              "Call writeSample and add its file to the annotation's `value`",
              "Run this with --write-sample FILE, and add that file as one more --sample"),
          Map.entry("which toJson() lists", "which --format json lists"),
          Map.entry("repeat the annotation with a name and one of", "run the command with one of"),
          Map.entry("For a class per kind", "For a schema per kind"),
          Map.entry("Correct the attribute, or leave it out", "Correct the flag, or leave it out"),
          Map.entry(
              "Name it in the attribute schema, as in schema = \"order.schema.json\", or give",
              "Give"),
          Map.entry(
              "Check that the file is whole, and that its name ends in .gz if and only if it is"
                  + " zipped",
              "Check that the file is whole"),
          Map.entry(", or read with rescuing(), which keeps their text", ""),
          Map.entry("header = false", "--no-header"),
          Map.entry("`header` to false", "--no-header"),
          Map.entry("`quote` to \"\"", "--quote ''"),
          Map.entry("add = true", ";add"),
          Map.entry("required = true", ";required"),
          Map.entry("the option `maxRecordBytes`", "--option maxRecordBytes=N"),
          Map.entry("`maxRecordBytes`", "--option maxRecordBytes=N"),
          Map.entry("`multiLine`", "--option multiLine=true"),
          Map.entry("`nullValues`", "--null-value"));

  private FlagWording() {}

  static String of(String message) {
    String text = replace(HINT, message, hint -> hintIn(hint.group()).toString());
    for (String phrase : longestFirst(PHRASES.keySet())) {
      text = text.replace(phrase, PHRASES.get(phrase));
    }
    text =
        replace(
            Pattern.compile(
                "only = @Match\\(path = (" + LITERAL + "), value = (" + LITERAL + ")\\)"),
            text,
            only -> flag("--only", unquote(only.group(1)) + "=" + unquote(only.group(2))));
    text =
        replace(
            Pattern.compile("nullValues = \\{((?:" + LITERAL + "(?:, )?)++)}"),
            text,
            list ->
                Pattern.compile(LITERAL)
                    .matcher(list.group(1))
                    .results()
                    .map(value -> flag("--null-value", unquote(value.group())))
                    .collect(joining(" ", "the flags: ", "")));
    text =
        replace(
            Pattern.compile("\\b(root|quote) = (" + LITERAL + ")"),
            text,
            option -> flag("--" + option.group(1), unquote(option.group(2))));
    text =
        replace(
            Pattern.compile("\\b(type|format|firstYear) = (" + LITERAL + "|\\d+)"),
            text,
            part ->
                (part.group(1).equals("type") ? "" : ";" + part.group(1))
                    + "="
                    + unquote(part.group(2)));
    return text.replaceAll(
            "(?:[Tt]he option )?`(root|only|delimiter|quote|escape|encoding)`", "--$1")
        .replaceAll("\\b([Ss]et|[Ee]nd) (root|delimiter)\\b", "$1 --$2")
        .replaceAll("@Match\\(path = \"([^\"]*)\", value = \"([^\"]*)\"\\)", "--only $1=$2");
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
    return HINT.matcher(remedy).results().findFirst().map(hint -> hintIn(hint.group()));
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

  private static String unquote(String literal) {
    return literal.startsWith("\"")
        ? literal.substring(1, literal.length() - 1).replaceAll("\\\\([\"\\\\])", "$1")
        : literal;
  }

  private static List<String> longestFirst(Set<String> phrases) {
    return phrases.stream().sorted(comparing(phrase -> -phrase.length())).collect(toList());
  }

  private static String replace(Pattern pattern, String text, Function<MatchResult, String> with) {
    return pattern.matcher(text).replaceAll(match -> Matcher.quoteReplacement(with.apply(match)));
  }
}
