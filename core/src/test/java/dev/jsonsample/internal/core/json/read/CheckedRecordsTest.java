package dev.jsonsample.internal.core.json.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.json.decode.TapeValues;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.read.Markers;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.ReadProblem;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A checked read of damaged JSON neither loses a record nor repeats one. */
class CheckedRecordsTest {
  private static final int ROUNDS = 150;
  private static final List<String> SLIPS =
      List.of("", "'", ",", ":", "{", "}", "[", "]", "\\", "x", "\n", "/*", "//");

  /** Ways to lay out a group of records. A file of lines has several groups. */
  enum Framing {
    ONE_ON_A_LINE(Layout.LINES, "", "", "\n", ""),
    SEVERAL_ON_A_LINE(Layout.LINES, "", "", " ", ""),
    ARRAY_ON_A_LINE(Layout.LINES, "", "[", ",", "]"),
    WRAPPER_ON_A_LINE(Layout.LINES, "r", "{'page':1,'r':[", ",", "],'more':true}"),
    KEYED_ON_A_LINE(Layout.LINES, "*", "{'k':", ",'k':", "}"),
    KEYED(Layout.DOCUMENT, "*", "{\n  'k': ", ",\n  'k': ", "\n}"),
    BACK_TO_BACK(Layout.DOCUMENT, "", "", "\n", ""),
    ARRAY(Layout.DOCUMENT, "", "[", ",", "]"),
    INDENTED_ARRAY(Layout.DOCUMENT, "", "[\n  ", ",\n  ", "\n]"),
    WRAPPER(Layout.DOCUMENT, "r", "{\n 'r': [\n  ", ",\n  ", "\n ]\n}");

    final Layout layout;
    final String root;
    final String opening;
    final String separator;
    final String closing;

    Framing(Layout layout, String root, String opening, String separator, String closing) {
      this.layout = layout;
      this.root = root;
      this.opening = opening;
      this.separator = separator;
      this.closing = closing;
    }
  }

  @ParameterizedTest
  @EnumSource
  void eachRecordIsInOneValueOrOneProblem(Framing framing) throws IOException {
    Random random = new Random(1);
    RecordPlan plan = checked().column("_key", Scalar.STRING).option("root", framing.root).plan();
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
      List<String> sound = new ArrayList<>();
      String file = damagedFile(random, framing, sound);
      byte[] bytes = Reading.bytesOf(file);
      Rows whole = new Rows(plan, framing.layout);
      try {
        whole.read(bytes, 0, bytes.length);
      } catch (ReadException refusal) {
        assertThat(framing.layout).as(file).isEqualTo(Layout.DOCUMENT);
        assertThat(refusal).as(file).hasMessageContaining("where the next record starts");
        refused++;
        continue;
      }

      String markers = Markers.in(String.join("", whole.texts));
      if (whole.messages.stream().anyMatch(text -> text.endsWith(ProblemFinder.REPEATS_RECORDS))) {
        assertThat(framing).isEqualTo(Framing.KEYED_ON_A_LINE);
        assertThat(markers).as(file).contains(Markers.in(file).split(""));
      } else {
        assertThat(markers).as(file).isEqualTo(Markers.in(file));
      }
      assertThat(whole.problemTexts()).allMatch(file::contains);
      assertThat(whole.counts.read).isEqualTo(whole.texts.size());
      assertThat(whole.counts.withProblems).isEqualTo(whole.problems.size());
      if (framing == Framing.ONE_ON_A_LINE) {
        assertThat(whole.values).as(file).containsAll(sound);
      }
      if (framing.layout == Layout.LINES) {
        Rows split = new Rows(plan, Layout.LINES);
        int size = 1 + bytes.length / (2 + random.nextInt(12));
        for (int start = 0; start < bytes.length; start += size) {
          split.read(bytes, start, start + size);
        }
        assertThat(split.texts).as("%s in splits of %s", file, size).isEqualTo(whole.texts);
        assertThat(split.messages).isEqualTo(whole.messages);
      }
    }
    assertThat(refused).isLessThan(ROUNDS * 3 / 4);
  }

  @Test
  void aProblemLeavesOutTheRecordsBeforeItOnItsLine() throws IOException {
    String sound = "{'a':'x','z':'y'}";

    assertThat(problemsIn(checked(), "[" + sound + ", {'a':'x},{'n':3}]"))
        .containsExactly("{'a':'x},{'n':3}]");
    assertThat(problemsIn(checked(), sound + " oops")).containsExactly("oops");
    assertThat(problemsIn(checked().option("only", "{\"a\":\"other\"}"), sound + " {'a':"))
        .containsExactly("{'a':");
  }

  @Test
  void aKeyedRecordsProblemNamesItsKey() throws IOException {
    Reading keyed = checked().column("_key", Scalar.STRING).option("root", "*");
    byte[] file = Reading.bytesOf("{'first':{'a':'x','z':'y'},'second':{'a':'x'}}");
    Rows rows = new Rows(keyed.plan(), Layout.DOCUMENT);
    rows.read(file, 0, file.length);

    assertThat(rows.problemTexts()).containsExactly("{'a':'x'}");
    assertThat(rows.messages).singleElement().asString().endsWith("key is \"second\".");
  }

  @Test
  void aLineIsKeptWholeIfOneRecordMayHaveSwallowedOthers() throws IOException {
    Reading keyed = checked().column("_key", Scalar.STRING).option("root", "*");
    String line = "{'first':{'a':'x','z':'y','second':{'a':'x','z':'y'}}";
    Reading positional = new Reading().column("_c0", Scalar.INT).option(Options.CHECKED, "true");

    assertThat(problemsIn(keyed, "{}\n" + line + "\n{}")).containsExactly(line);
    assertThat(problemsIn(positional, "[[1,[2]]")).containsExactly("[[1,[2]]");
    String longLine = "{" + "'k':{'a':'x','z':'y'},".repeat(200_000) + line.substring(1);
    assertThatThrownBy(() -> problemsIn(keyed, longLine))
        .hasMessageContaining("where the next record starts");
  }

  /** The markers' fields are required, so a slip that hides one as an unknown key is a problem. */
  private static Reading checked() {
    return Reading.ofN()
        .required("a", Scalar.STRING)
        .required("z", Scalar.STRING)
        .option(Options.CHECKED, "true");
  }

  private static List<String> problemsIn(Reading reading, String line) throws IOException {
    byte[] bytes = Reading.bytesOf(line);
    Rows rows = new Rows(reading.plan(), Layout.LINES);
    rows.read(bytes, 0, bytes.length);
    return List.of(rows.problemTexts());
  }

  /** Adds the markers of each record that is left sound to a list. */
  private static String damagedFile(Random random, Framing framing, List<String> sound) {
    Markers markers = new Markers();
    StringBuilder file = new StringBuilder();
    for (int groups = framing.layout == Layout.LINES ? 4 : 1; groups > 0; groups--) {
      List<String> records = new ArrayList<>();
      for (int count = 2 + random.nextInt(4); count > 0; count--) {
        String record = record(random, markers);
        if (random.nextInt(3) == 0) {
          records.add(damaged(random, record));
        } else {
          records.add(record);
          sound.add(Markers.in(record));
        }
      }
      file.append(framing.opening + String.join(framing.separator, records) + framing.closing);
      file.append(List.of("\n", "\r\n", "\r", "\n\n").get(random.nextInt(4)));
    }
    return file.substring(0, file.length() - random.nextInt(2));
  }

  /** A few are longer than the scanner looks ahead, and than its first buffer. */
  private static String record(Random random, Markers markers) {
    String padding = random.nextInt(60) == 0 ? "p".repeat(random.nextInt(100_000)) : "";
    return String.format(
        "{'a':'%s','n':1,'u':[{'n':8},{'p':'%s'}],'z':'%s'}",
        markers.next(), padding, markers.next());
  }

  private static String damaged(Random random, String record) {
    int at = 1 + random.nextInt(record.length() - 1);
    switch (random.nextInt(5)) {
      case 0:
        return record.replace("'n':1", "'n':'one'");
      case 1:
        return record.substring(0, at);
      default:
        String slip = SLIPS.get(random.nextInt(SLIPS.size()));
        return record.substring(0, at) + slip + record.substring(slip.isEmpty() ? at + 1 : at);
    }
  }

  /** Gathers the rows of one task, whose splits share a reader. */
  private static final class Rows {
    final ReadCounts counts = new ReadCounts();

    /** Of every row: its value's markers, or its problem's text. */
    final List<String> texts = new ArrayList<>();

    final List<String> values = new ArrayList<>();
    final List<String> problems = new ArrayList<>();
    final List<String> messages = new ArrayList<>();

    private final InputWindow window;
    private final RecordReader reader;

    Rows(RecordPlan plan, Layout layout) {
      window = new InputWindow(plan.options().maxRecordBytes());
      reader =
          new RecordReader(
              plan, new TimeSettings(ZoneOffset.UTC, Map.of()), window, layout, counts);
    }

    void read(byte[] file, int start, int end) throws IOException {
      window.open(new ByteArrayInputStream(file, start, file.length), start, at -> "byte " + at);
      if (start > 0) {
        window.skipToLineEnd(end);
      }
      for (reader.start(end); reader.next(); ) {
        ReadProblem problem = reader.problem();
        String text =
            problem == null
                ? Markers.in(TapeValues.of(reader.decoder().tape()).toString())
                : Markers.textOf(reader.problemValues());
        texts.add(text);
        (problem == null ? values : problems).add(text);
        if (problem != null) {
          messages.add(problem.message());
        }
      }
    }

    String[] problemTexts() {
      return problems.stream().map(text -> text.replace('"', '\'')).toArray(String[]::new);
    }
  }
}
