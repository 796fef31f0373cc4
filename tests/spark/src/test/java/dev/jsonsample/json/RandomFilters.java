package dev.jsonsample.json;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Records made of the edge values of each type, and conditions that compare with those values. */
final class RandomFilters {
  /** For each type, its values in JSON, with single quotes for double ones. */
  private static final Map<String, List<String>> VALUES = new LinkedHashMap<>();

  static {
    VALUES.put("BOOLEAN", List.of("true", "false"));
    VALUES.put("TINYINT", List.of("-128", "-1", "0", "127"));
    VALUES.put("SMALLINT", List.of("-32768", "-1", "0", "300"));
    VALUES.put("INT", List.of("-2147483648", "-1", "0", "2147483647"));
    VALUES.put("BIGINT", List.of("-9223372036854775808", "-1", "0", "9007199254740993"));
    VALUES.put("FLOAT", List.of("'NaN'", "-0.0", "0.0", "0.1", "'-Infinity'"));
    VALUES.put("DOUBLE", List.of("'NaN'", "-0.0", "0.0", "0.1", "'Infinity'"));
    VALUES.put("DECIMAL(9,2)", List.of("-1.50", "0", "1.5", "1234567.89"));
    VALUES.put("DECIMAL(38,2)", List.of("-1.50", "0", "1.5", "123456789012345678901234567.89"));
    VALUES.put(
        "STRING", List.of("''", "'a'", "'A'", "'\\u0061'", "'é'", "'😀'", "'a\\tb'", "'12'"));
    VALUES.put("DATE", List.of("'1969-12-31'", "'1970-01-01'", "'2024-02-29'"));
    VALUES.put("TIMESTAMP", List.of("'1969-12-31T23:59:59.5Z'", "'2024-02-29T23:30:00-02:00'"));
    VALUES.put("TIMESTAMP_NTZ", List.of("'1969-12-31T23:59:59.5'", "'2024-02-29T23:30:00'"));
  }

  private static final List<String> TYPES = List.copyOf(VALUES.keySet());
  private static final List<String> PLACES = List.of("", "s.", "s.deep.");

  private final Random random;

  RandomFilters(long seed) {
    this.random = new Random(seed);
  }

  /** An id, and a field of each type at each of three depths. */
  static String ddl() {
    String fields = TYPES.stream().map(type -> nameOf(type) + " " + type).collect(joining(", "));
    return String.format(
        "id INT, %1$s, s STRUCT<%1$s, deep STRUCT<%1$s>>, tags ARRAY<INT>", fields);
  }

  private static String nameOf(String type) {
    return "f" + TYPES.indexOf(type);
  }

  String record(int id) {
    String deep = member("deep", object(""));
    String inner = member("s", object(deep)) + member("tags", "[" + random.nextInt(3) + "]");
    return object(inner + "'id':" + id + ",").replace('\'', '"');
  }

  /** A record at which no condition fails, and which shows a generated decoder every key. */
  static String nulls() {
    String fields = TYPES.stream().map(type -> "'" + nameOf(type) + "':null").collect(joining(","));
    return String.format("{'s':{'deep':{%1$s},%1$s},'tags':null,'id':null,%1$s}", fields)
        .replace('\'', '"');
  }

  private String object(String others) {
    String members =
        others + TYPES.stream().map(t -> member(nameOf(t), pick(VALUES.get(t)))).collect(joining());
    return "{" + members.replaceFirst(",$", "") + "}";
  }

  /** Now and then it is absent, or null. */
  private String member(String key, String json) {
    int chance = random.nextInt(10);
    return chance == 0 ? "" : "'" + key + "':" + (chance == 1 ? "null" : json) + ",";
  }

  String condition(int depth) {
    switch (depth == 0 ? -1 : random.nextInt(5)) {
      case 0:
      case 1:
        return "(" + condition(depth - 1) + " AND " + condition(depth - 1) + ")";
      case 2:
        return "(" + condition(depth - 1) + " OR " + condition(depth - 1) + ")";
      case 3:
        return "NOT (" + condition(depth - 1) + ")";
      default:
        return random.nextInt(4) == 0 ? function() : comparison(pick(TYPES));
    }
  }

  /** One equality for each value of each type, so that no edge is left to chance. */
  static Stream<String> equalities() {
    return TYPES.stream()
        .flatMap(t -> VALUES.get(t).stream().map(v -> "s." + nameOf(t) + " = " + literal(v, t)));
  }

  private String comparison(String type) {
    String other = random.nextInt(4) == 0 ? field(type) : value(type);
    return random.nextInt(5) == 0
        ? field(type) + " IN (" + other + ", " + value(type) + pick(List.of(")", ", NULL)"))
        : field(type) + pick(List.of(" = ", " <=> ", " != ", " < ", " >= ")) + other;
  }

  private String function() {
    return pick(
        List.of(
            pick(List.of("s", "s.deep", "tags")) + pick(List.of(" IS NULL", " IS NOT NULL")),
            "isnan(" + field("DOUBLE") + ")",
            field("FLOAT") + " = " + field("DOUBLE"),
            field("BIGINT") + " > " + field("DECIMAL(38,2)"),
            field("INT") + " + 1 < 0",
            field("STRING") + " LIKE 'a%'",
            "lower(" + field("STRING") + ") = 'a'",
            "cast(" + field("STRING") + " AS INT) = 12",
            "cast(" + field("TIMESTAMP") + " AS DATE) = '2024-03-01'",
            "array_contains(tags, 1)",
            field("STRING") + " RLIKE '^a'"));
  }

  private String field(String type) {
    return pick(PLACES) + nameOf(type);
  }

  private String value(String type) {
    return literal(pick(VALUES.get(type)), type);
  }

  private static String literal(String json, String type) {
    return "cast('" + json.replace("'", "") + "' AS " + type + ")";
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
