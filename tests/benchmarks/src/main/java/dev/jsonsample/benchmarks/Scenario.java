package dev.jsonsample.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What is compared, and who takes part. Ours always comes first. */
enum Scenario {
  DISTINCT("Distinct values of one field", Needs.ANY_INPUT, Queries::distinct),
  EVERY_FIELD("Every field", Needs.ANY_INPUT, Queries::everyField),
  FILTER("Every field, where one has a given value", Needs.ANY_INPUT, Queries::filter),
  COUNT("count()", Needs.ANY_INPUT, Queries::count),
  INFER("Inferring the schema", Needs.ANY_INPUT, Queries::infer),
  FROM_JSON("Parsing a column", Needs.JSON, Queries::fromJson),
  CSV("Every field, written as CSV", Needs.JSON, input -> Queries.everyField(input.asCsv())),
  MAP("Typed map over POJOs", Needs.ANY_INPUT, TypedQueries::map),
  TYPED_FILTER("Typed filter over POJOs, then count", Needs.ANY_INPUT, TypedQueries::filter),
  COLLECT("Collecting POJOs", Needs.ANY_INPUT, TypedQueries::collect),
  WRITE("Writing files", Needs.ANY_INPUT, Writing::files),
  GZIP("Every field, gzip", Needs.ANY_INPUT, Storage::gzip),
  ZSTD("Every field, zstd", Needs.ANY_INPUT, Storage::zstd),
  SMALL_FILE("A small file", Needs.ANY_INPUT, Storage::smallFile),
  MANY_FILES("10,000 small files", Needs.ANY_INPUT, Storage::manyFiles),
  SCALING("Scaling", Needs.ANY_INPUT, Storage::scaling),
  COLD("The first query in a new JVM", Needs.ANY_INPUT, ColdQuery::contenders),
  RESCUING("Rescuing and drift, clean data", Needs.ANY_INPUT, BadData::rescuing),
  CHECKED("checked(), clean data", Needs.ANY_INPUT, BadData::checked),
  DRIFT("Heavy drift", Needs.JSON, BadData::drift),
  DAMAGED("Every line damaged, PERMISSIVE", Needs.JSON, BadData::damaged),
  CSV_STRAY_QUOTES("CSV: a long row, then stray quotes", Needs.NO_INPUT, HardCsv::strayQuotes),
  CSV_BROKEN_QUOTES("CSV: a long row, then broken quotes", Needs.NO_INPUT, HardCsv::brokenQuotes),
  CSV_UNCLOSED_QUOTES("CSV: 200,000 unclosed quotes", Needs.NO_INPUT, HardCsv::unclosedQuotes),
  CSV_HUGE_CELL("CSV: one huge cell with quotes", Needs.NO_INPUT, HardCsv::hugeCell),
  CSV_MULTI_LINE_CELL("CSV: a cell of 200,000 lines", Needs.NO_INPUT, HardCsv::multiLineCell),
  COMPILE("Compiling the input as a sample", Needs.JSON, CompileTime::largeSample),
  COMMAND("The command, in a heap of 256 MB", Needs.ANY_INPUT, CommandTime::subcommands),
  COMPILE_WIDE("Compiling a wide sample", Needs.NO_INPUT, CompileTime::wideSamples),

  /** Its one contender is not compared, but profiled by {@link Breakdown}. */
  BREAKDOWN(
      "Where the time goes", Needs.ANY_INPUT, input -> Queries.everyField(input).subList(0, 1));

  /** The inputs that a scenario runs on. One that makes its own files runs once. */
  enum Needs {
    ANY_INPUT,
    JSON,
    NO_INPUT
  }

  /** Writes the files that a scenario needs, and says what each contender does with them. */
  interface Setup {
    List<Contender> contenders(Input input) throws Exception;
  }

  final String title;
  final Needs needs;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a function with no state.
  final Setup setup;

  Scenario(String title, Needs needs, Setup setup) {
    this.title = title;
    this.needs = needs;
    this.setup = setup;
  }

  static Scenario named(String name) {
    for (Scenario scenario : values()) {
      if (scenario.optionName().equals(name)) {
        return scenario;
      }
    }
    throw new IllegalArgumentException(
        "No scenario is called '%s'. There are %s"
            .formatted(name, Arrays.stream(values()).map(Scenario::optionName).toList()));
  }

  boolean runsOn(Format format, boolean isFirstInput) {
    return switch (needs) {
      case ANY_INPUT -> true;
      case JSON -> format == Format.JSON;
      case NO_INPUT -> isFirstInput;
    };
  }

  private String optionName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
