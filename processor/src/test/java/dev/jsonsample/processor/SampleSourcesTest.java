package dev.jsonsample.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways to give a sample, and what is said of one that is missing or broken. */
class SampleSourcesTest {
  private static final String A_AND_B = "struct<a:bigint,b:string>";

  @TempDir Path folder;
  private Compilations javac;

  @BeforeEach
  void setUp() {
    javac = new Compilations(folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'a':1}\n\n{'b':'x'}\n",
        "{'a':1}\r\n{'b':'x'}\r\n",
        "{'a':1}{'b':'x'}",
        "\uFEFF{'a':1}\r\n\uFEFF{'a':2}\uFEFF{'b':'x'}",
        "{\n  'a': 1,\n  'b': 'x'\n}",
        "[{'a':1},\n{'b':'x'}]",
        "[[{'a':1}],[]] [{'b':'x'}]"
      })
  void takesEveryLayout(String sample) {
    assertThat(javac.json(sample).silent().catalogString()).isEqualTo(A_AND_B);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void takesAByteOrderMark(String charset) {
    javac.file("s.json", "\uFEFF{\"größe\":1}".getBytes(Charset.forName(charset)));
    assertThat(javac.annotate("@JsonSample('s.json')").silent().catalogString())
        .isEqualTo("struct<größe:bigint>");
  }

  @Test
  void mergesFilesArchivesAndInlineSamplesInAnyOrder() throws IOException {
    javac.file("a.json", "{\"n\":1,\"z\":true}").file("b.jsonl.gz", gzip("{\"n\":0.5}"));
    for (String files : new String[] {"{'a.json', './b.jsonl.gz'}", "{'b.jsonl.gz', '/a.json'}"}) {
      String annotation = "@JsonSample(value = " + files + ", json = '{\\'a\\':\\'x\\'}')";
      assertThat(javac.annotate(annotation).silent().catalogString())
          .isEqualTo("struct<a:string,n:double,z:boolean>");
    }
  }

  @Test
  void findsASampleOnTheClassPath() {
    assertThat(javac.annotate("@JsonSample('lookup/on-class-path.json')").silent().catalogString())
        .isEqualTo(A_AND_B);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'skip':{'r':1},'p':{'r':[{'a':1},{'b':'x'}],'next':null}}",
        "{'p':{'r':{'a':1}}} {'p':{'r':[]}} {'p':{'r':{'b':'x'}}}",
        "[{'p':[{'r':[{'a':1}]},{'r':[{'b':'x'}]}]}]"
      })
  void findsRecordsUnderTheRoot(String sample) {
    assertThat(javac.json(sample, "root = 'p.r'").silent().catalogString()).isEqualTo(A_AND_B);
  }

  @Test
  void aDocumentWithoutTheRootIsAnError() {
    assertThat(javac.json("{'r':[{'a':1}]}\n{'R':[]}", "root = 'r'").only(Problem.ROOT_MISSING))
        .contains("sample.json:2:1", "it lacks r, and has [\"R\"]");
    assertThat(javac.json("{'r':null}", "root = 'r'").only(Problem.ROOT_MISSING))
        .contains("sample.json:1:6", "r holds null");
    assertThat(javac.json("{'r':[]}", "root = 'r.'").only(Problem.INVALID_ATTRIBUTE))
        .contains("root = \"r.\"");
  }

  @Test
  void aMissingSampleNamesThePlacesSearched() {
    assertThat(javac.annotate("@JsonSample('no/such.json')").only(Problem.SAMPLE_NOT_FOUND))
        .contains("no/such.json", folder.toString(), "CLASS_OUTPUT", "CLASS_PATH", "SOURCE_PATH");
    assertThat(javac.annotate("@JsonSample('my copy.json')").only(Problem.SAMPLE_NOT_FOUND))
        .contains("has a space");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'a':{'b':[1,]}}       | sample.json:1:14: the sample is not valid JSON near a.b[]
          {'a':1} {'a':          | sample.json:1:14
          {'a':[1}               | sample.json:1:8
          {'a':nan}              | nan
          {'a':1 /* note */}     | comment
          {a:1}                  | double-quote
          """)
  void aBrokenSampleIsCitedInPlainWords(String sample, String expected) {
    assertThat(javac.json(sample).only(Problem.MALFORMED_JSON))
        .contains(expected)
        .doesNotContain("Feature", "Source:");
  }

  @Test
  void aBrokenArchiveIsUnreadable() throws IOException {
    javac.file("plain.gz", "{}").file("cut.gz", Arrays.copyOf(gzip("{\"a\":1}"), 14));
    assertThat(javac.annotate("@JsonSample('plain.gz')").only(Problem.SAMPLE_UNREADABLE))
        .contains("plain.gz", "Not in GZIP format");
    javac.annotate("@JsonSample('cut.gz')").only(Problem.SAMPLE_UNREADABLE);
  }

  @Test
  void recordsMustBeObjects() {
    assertThat(javac.json("[{'a':1},\n'text']").only(Problem.NOT_A_RECORD))
        .contains("sample.json:2:1: expected an object, but found \"text\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "[]", "{}"})
  void aSchemaNeedsAField(String sample) {
    assertThat(javac.json(sample).only(Problem.NO_FIELDS)).contains("sample.json");
  }

  @Test
  void oneBrokenSampleHidesNoOther() {
    assertThat(javac.annotate("@JsonSample(json = {'{', '{}', '7'})").messages())
        .satisfiesExactly(
            first -> assertThat(first).contains("json[0]:1:2"),
            second -> assertThat(second).contains("json[2]:1:1"));
  }

  static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
