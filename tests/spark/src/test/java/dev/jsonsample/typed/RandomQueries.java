package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** Seeded SQL over the records of {@link BasketSample}. It cannot fail, even with ANSI on. */
final class RandomQueries {
  private static final List<String> NUMBERS =
      List.of(
          "id",
          "s.n",
          "s.w",
          "s.deep.w",
          "length(s.deep.text)",
          "get(items, 0).n",
          "get(items, 1).w",
          "byKey['k'].n",
          "get(s.deep.list, 0).n",
          "array_max(items.n)",
          "aggregate(items, 0L, (sum, x) -> sum + x.n)");

  private static final List<String> STRUCTS = List.of("s", "s.deep", "get(items, 0)", "byKey['k']");

  private final Random random;

  RandomQueries(long seed) {
    this.random = new Random(seed);
  }

  /**
   * Writes records with nulls wherever the schema allows them, and each number as an INT. The
   * partition column p is a number as text, or {@code none} where s is null.
   */
  static String store(Path folder) {
    String item = "if(id % 5 = 0, null, named_struct('n', id % 4, 'w', nullif(id % 3, 0)))";
    String deep =
        "if(id % 4 = 1, null, named_struct('list', if(id % 3 = 0, null, array(named_struct('n', id"
            + " % 5))), 'text', repeat('x', id % 4), 'w', nullif(id % 4, 2)))";
    String files = folder.resolve("baskets").toString();
    spark()
        .range(0, 40, 1, 1)
        .selectExpr("int(id) AS id")
        .selectExpr(
            "if(id % 6 = 1, null, map(if(id % 2 = 0, 'k', 'j'), named_struct('n', id % 3))) AS byKey",
            "id",
            "if(id % 7 = 3, null, slice(array("
                + item
                + ", named_struct('n', 2, 'w', 1)), 1, id % 3)) AS items",
            "if(id % 8 = 2, null, named_struct('deep', "
                + deep
                + ", 'n', id % 3, 'w', nullif(id % 5, 1))) AS s",
            "if(id % 8 = 2, 'none', string(id % 2 + 1)) AS p")
        .write()
        .partitionBy("p")
        .parquet(files);
    return files;
  }

  /** A query on the view of this name. */
  String next(String view) {
    String rows = " FROM " + view + " WHERE " + condition(2);
    switch (random.nextInt(8)) {
      case 0:
        return "SELECT " + number() + " AS k, count(*)" + rows + " GROUP BY 1";
      case 1:
        return "SELECT x.n FROM (SELECT explode(items) AS x" + rows + ") WHERE x.n > 0";
      case 2:
        return "SELECT s.w FROM " + view + " WHERE id IN (SELECT " + number() + rows + ")";
      default:
        return "SELECT " + value() + ", " + value() + rows;
    }
  }

  private String condition(int depth) {
    switch (random.nextInt(depth == 0 ? 7 : 11)) {
      case 0:
        return pick(List.of(struct(), number())) + pick(List.of(" IS NULL", " IS NOT NULL"));
      case 1:
        return pick(List.of("exists(", "forall("))
            + pick(List.of("items", "s.deep.list", "map_values(byKey)"))
            + ", x -> x.n"
            + comparison()
            + ")";
      case 2:
        return "if(s IS NULL, false, cast(p AS INT)" + comparison() + ")";
      case 3:
        return number() + " <= " + number();
      case 7:
        return "NOT (" + condition(depth - 1) + ")";
      case 8:
        return "if("
            + struct()
            + " IS NULL, "
            + pick(List.of("false", "null", "true"))
            + ", "
            + condition(depth - 1)
            + ")";
      case 9:
      case 10:
        return "("
            + condition(depth - 1)
            + pick(List.of(" AND ", " OR "))
            + condition(depth - 1)
            + ")";
      default:
        return number() + comparison();
    }
  }

  private String value() {
    return pick(
        List.of(
            number(), number(), struct(), "if(" + struct() + " IS NULL, null, " + number() + ")"));
  }

  private String comparison() {
    return pick(List.of(" > 1", " = 2", " <= 1", " <=> 0", " IN (1, 3)", " <> 1"));
  }

  private String number() {
    return pick(NUMBERS);
  }

  private String struct() {
    return pick(STRUCTS);
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
