package dev.jsonsample.internal.cli;

import static dev.jsonsample.internal.cli.Run.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SampleCommandTest {
  @TempDir Path folder;

  @Test
  void oneRecordHoldsTheFieldsOfMany() throws IOException {
    String sample =
        sampleOf(
            "in.jsonl",
            json("{'a': 1}", "{'a': 2.5, 'b': [{'c': 'x'}]}", "{'b': [{'d': 7}, {'c': null}]}"));

    assertThat(sample).matches(json("\\{'a':\\d\\.\\d,'b':\\[\\{'c':'\\w','d':\\d}]}").strip());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "1 | {'a': 1} {'a': 2.5} {'a': null}",
        "1 | {'a': 1} {'a': 'x'} {'a': true}",
        "1 | {'a': [1, {'b': 1}]} {'a': []}",
        "2 | {'a': 1} {'a': {'b': 1}} {'a': [1]} {'a': 'x'}",
        "2 | {'a': 1, 'b': 1} {'a': true, 'b': true} {'a': 2.5}",
      })
  void hasMoreRecordsOnlyWhereATypeComesFromAConflict(int records, String data) throws IOException {
    assertThat(sampleOf("in.jsonl", json(data)).lines()).hasSize(records);
  }

  @Test
  void oneRowHoldsTheColumnsOfMany() throws IOException {
    assertThat(sampleOf("in.csv", "n;price;zip\n1;;01234\n;2,50;\n3;4;99999\n"))
        .matches("n;price;zip\n\"\\d\";\"\\d,\\d\\d\";\"0\\d{4}\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ann@corp.test                        | [a-z]+@example\\.com",
        "https://corp.test/a?token=secret     | https://example\\.com/[a-z]+",
        "192.168.7.20                         | 10(\\.\\d+){3}",
        "2024-03-01T10:00:00.123-07:00        | 20\\d\\d-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}\\+00:00",
        "09:30:59                             | [12]\\d:[0-5]\\d:[0-5]\\d",
        "31.12.2024                           | 1[0-2]\\.1[0-2]\\.20\\d\\d",
        "123e4567-e89b-12d3-a456-426614174000 | \\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}",
        "Zoë O-1                              | [A-Z][a-z]{2} [A-Z]-\\d",
      })
  void keepsTheFormOfAValue(String value, String form) throws IOException {
    assertThat(sampleOf("in.jsonl", json("{'v': '" + value + "'}")))
        .matches("\\{\"v\":\"" + form + "\"}");
  }

  @Test
  void valuesOfOneFormGiveOneSample() {
    assertThat(Run.piping(json("{'name': 'Alice', 'pin': 4711}"), "sample").result())
        .isEqualTo(Run.piping(json("{'name': 'Oscar', 'pin': 8342}"), "sample").result());
  }

  @Test
  void avoidsAValueThatIsAnywhereInTheData() throws IOException {
    String first = json("{'name': 'Alice', 'pin': 4711}");
    String madeUp = Run.piping(first, "sample").result();

    assertThat(sampleOf("in.jsonl", first + madeUp)).isNotEqualTo(madeUp);
  }

  @Test
  void saysWhenNoValueIsLeft() {
    String data =
        IntStream.rangeClosed(-128, 127).mapToObj(n -> json("{'n': " + n + "}")).collect(joining());

    Run run = Run.piping(data, "sample", "--hint=n=TINYINT");

    assertThat(run.result()).matches("\\{\"n\":-?\\d+}");
    assertThat(run.err).contains("warning: The data has every value that was tried", ": n.");
  }

  @Test
  void keepsThePromisesUnderHintsAndARoot() throws IOException {
    String record =
        "{'at': '1718000000123', 'born': '4/15/91', 'day': 20240301, 'id': '7', 'raw': 'AQID', 'cost': 0.25,"
            + " 'by': {'ann': {'n': 1}}, 'any': {'secret': 1}, 'tiny': 5}";
    String sample =
        sampleOf(
            "in.json",
            json("{'token': 'x', 'data': {'items': [" + record + "]}}"),
            "--root=data.items",
            "--hint=at=TIMESTAMP;format=epochMillis",
            "--hint=born=DATE;format=M/d/yy;firstYear=1950",
            "--hint=day=DATE;format=yyyyMMdd",
            "--hint=id=INT;required",
            "--hint=raw=BINARY",
            "--hint=cost=DECIMAL(2,2)",
            "--hint=by=MAP",
            "--hint=any=STRING",
            "--hint=tiny=TINYINT",
            "--hint=later=DATE;add");

    assertThat(sample).doesNotContain("token", "ann", "secret");
  }

  @Test
  void keepsThePromisesUnderCsvHints() throws IOException {
    String sample =
        sampleOf(
            "in.csv",
            "cost,day,n\n$5.00,31/12/2024,N/A\n($1.25),01/02/2024,3\n",
            "--null-value=N/A",
            "--hint=cost=DECIMAL(9,2)",
            "--hint=day=DATE;format=dd/MM/yyyy");

    assertThat(sample).containsPattern("\\(\\$\\d\\.\\d\\d\\)");
  }

  @Test
  void keepsTheValueThatOnlySelects() {
    Run run =
        Run.piping(
            json("{'type': 'a', 'n': 1}", "{'type': 'b', 'm': 1}"), "sample", "--only=type=b");

    assertThat(run.result()).matches("\\{\"m\":\\d,\"type\":\"b\"}");
    assertThat(run.err).contains("that of --only");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "in.json | {'by': {'ann@corp.test': 1, 'bob@corp.test': 2}} | corp | --hint by=MAP",
        "in.json | {'71001': {'n': 1}, '71002': {'n': 2}}           | 7100 | --root '*'",
        "in.csv  | Ann,ann@corp.test,12/Bob,bob@corp.test,13/Cy,cy@corp.test,15 | corp | --no-header",
        "in.csv  | Ann Lee,ann@corp.test/Bob Ray,bob@corp.test | Ann Lee | --no-header",
      })
  void hidesDataThatWouldBeFieldsAndGivesTheFlag(
      String name, String data, String secret, String flag) throws IOException {
    Path file = Files.writeString(folder.resolve(name), json(data.split("/")));

    Run run = Run.of("sample", file);

    assertThat(run.result()).doesNotContain(secret);
    assertThat(run.err).contains("\n  " + flag + "\n");
    assertThat(SamplePromises.assertKept(file, folder, Run.shellWords(flag)))
        .isEqualTo(run.result());
    assertThat(Run.of("sample", "--keep-keys", file).result()).contains(secret);
  }

  @Test
  void keepsARouteThatIsItsObjectsOnlyKey() {
    Run run = Run.piping(json("{'paths': {'/orders/search': 1}}"), "sample");

    assertThat(run.result()).contains("\"/orders/search\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ann@corp.test",
        "192.168.7.20",
        "2024-03-01",
        "+4915112345678",
        "https://corp.test/ann",
        "/home/ann",
        "ann@corp"
      })
  void replacesOneKeyAmongNamesThatLooksLikeData(String key) {
    Run run = Run.piping(json("{'total': 1, 'name': 'x', '" + key + "': 2}"), "sample");

    assertThat(run.result()).contains("\"total\"", "\"name\"").doesNotContain(key);
    assertThat(run.err)
        .contains("Keys are kept", "warning: These keys look like data and were replaced");
  }

  @Test
  void keysThatAreDataMayBeMoreThanASchemaHolds() {
    String data =
        IntStream.range(0, 20_000)
            .mapToObj(id -> json("{'by': {'u" + id + "': 1}}"))
            .collect(joining());

    assertThat(Run.piping(data, "schema").error()).contains("too-many-keys", "--hint by=MAP");
    assertThat(Run.piping(data, "sample").result()).matches("\\{\"by\":\\{\"\\w+\":\\d}}");
  }

  private String sampleOf(String name, String data, String... flags) throws IOException {
    return SamplePromises.assertKept(
        Files.writeString(folder.resolve(name), data), folder, List.of(flags));
  }
}
