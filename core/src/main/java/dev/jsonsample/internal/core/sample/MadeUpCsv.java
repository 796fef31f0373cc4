package dev.jsonsample.internal.core.sample;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.cell.NumberReader;
import dev.jsonsample.internal.core.csv.encode.CsvEncoder;
import dev.jsonsample.internal.core.csv.infer.CellClassifier;
import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.drift.CsvSampleWriter;
import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.drift.Placeholders;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.stats.CsvStatsReader;
import dev.jsonsample.internal.core.stats.FieldStats;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.core.value.Amounts;
import dev.jsonsample.internal.core.value.StyledNumber;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Writes CSV with every column of a schema, and made-up cells like those of its data. One column
 * can settle the number style of another, so each keeps what it proves about that, beside its type.
 */
final class MadeUpCsv {
  private final SampleSchema schema;
  private final ExpectedSchema expected;
  private final CsvOptions options;
  private final MadeUpValues madeUp;
  private final CellClassifier classifier;

  private MadeUpCsv(SampleSchema schema, ExpectedSchema expected, MadeUpValues madeUp) {
    this.schema = schema;
    this.expected = expected;
    this.options = new CsvOptions(schema.readOptions);
    this.madeUp = madeUp;
    this.classifier = new CellClassifier(schema.request.inferTemporal);
  }

  static byte[] write(
      SampleSchema schema,
      ExpectedSchema expected,
      FieldStats record,
      Set<FieldPath> renamed,
      MadeUpValues madeUp) {
    MadeUpCsv sample = new MadeUpCsv(schema, expected, madeUp);
    String delimiter =
        schema.writeOptions.getOrDefault(
            CsvEncoder.SAMPLE_DELIMITER, sample.options.dialect().delimiter());
    CsvSampleWriter writer = new CsvSampleWriter(sample.options, delimiter);
    for (FieldStats column : record.children) {
      FieldPath path = column.node.path();
      // A column that only a hint adds would be optional no more if the sample had it.
      if (column.present() > 0 || !column.node.rules().get(FieldRule.OPTIONAL)) {
        List<String> cells = sample.cellsOf(column);
        String name = renamed.contains(path) ? madeUp.key(path, 0, path.key()) : path.key();
        writer.addColumn(name, cells, cells.isEmpty() ? "" : cells.get(0));
      }
    }
    return writer.bytes();
  }

  /** Gives the text of every cell of a file, and each amount as a number too. */
  static void forEachCell(InputStream file, SampleSchema schema, Consumer<String> action)
      throws IOException {
    TableReader rows = CsvStatsReader.open(file, schema);
    rows.table().names().forEach(action);
    rows.table().titles().forEach(title -> forEachCell(title, action));
    for (Row row = rows.next(); row != null; row = rows.next()) {
      forEachCell(row, action);
    }
  }

  private static void forEachCell(Row row, Consumer<String> action) {
    for (int i = 0; i < row.width(); i++) {
      String cell = row.cell(i);
      action.accept(cell);
      if (!cell.isEmpty() && !StyledNumber.isNumber(cell)) {
        action.accept(Amounts.toNumber(cell, Amounts.currencyOf(cell)));
      }
    }
  }

  private List<String> cellsOf(FieldStats column) {
    SchemaNode node = column.node;
    List<String> examples = new ArrayList<>(column.cells.decidingCells());
    if (node.type() == Scalar.BOOLEAN && !examples.isEmpty()) {
      return List.of(Placeholders.textFor(node, expected));
    }
    examples.replaceAll(cell -> withStandIn(cell, node));
    // Real text shows a column's form better than a marker such as N/A does.
    examples.sort(comparing(cell -> classifier.kindOf(cell, NumberStyle.POINT) == CellKind.MARKER));
    List<Object> effect = effectOf(examples, node);
    List<String> cells = new ArrayList<>();
    for (String example : Subsets.smallest(examples, some -> effectOf(some, node).equals(effect))) {
      cells.add(like(example, column, cells.size()));
    }
    return cells;
  }

  /** NaN has no lookalike. A number with an exponent has its effect: a DOUBLE in either style. */
  private static String withStandIn(String cell, SchemaNode node) {
    if (NumberReader.nonFinite(cell.trim()) == null) {
      return cell;
    }
    return node.type().isNumeric() ? "1e-1" : "text";
  }

  /** All that inference takes from the cells of a column. */
  private List<Object> effectOf(List<String> cells, SchemaNode node) {
    ColumnProfile profile = new ColumnProfile(schema.request.inferTemporal);
    cells.forEach(cell -> profile.add(cell, () -> new Location("", 1, 1)));
    NumberStyle proven = profile.provenStyle();
    NumberStyle style = proven == null ? node.rules().get(FieldRule.NUMBER_STYLE) : proven;
    Set<CellKind> kinds = profile.kinds(style).keySet();
    return List.of(
        Optional.ofNullable(proven),
        profile.ambiguous() != null,
        node.rules().get(FieldRule.ZERO_PADDED) && kinds.contains(CellKind.CODE),
        schema.hintedPaths.contains(node.path()) ? node.type() : CellKind.typeOf(kinds));
  }

  private String like(String example, FieldStats column, int variant) {
    SchemaNode node = column.node;
    List<Object> kinds = kindsOf(example);
    if (kinds.contains(CellKind.BOOLEAN)) {
      return "true";
    }
    CellReader reader = CellReader.of(requireNonNull(node.field()), options);
    String cell =
        madeUp.value(
            node.path(),
            String.valueOf(variant),
            () -> Lookalikes.forField(node, List.of(example.strip()), expected),
            text ->
                kindsOf(text).equals(kinds)
                    && reader.read(asAmount(text, column)) != null
                    && !options.nullValues().contains(text)
                    && options.charset().newEncoder().canEncode(text));
    return asAmount(cell, column);
  }

  /** What a cell is in each number style. All kinds of text count as one. */
  private List<Object> kindsOf(String cell) {
    List<Object> kinds = new ArrayList<>(List.of(StyledNumber.isAmbiguous(cell.trim())));
    for (NumberStyle style : NumberStyle.values()) {
      CellKind kind = classifier.kindOf(cell, style);
      kinds.add(kind.isText() ? CellKind.TEXT : kind);
    }
    return kinds;
  }

  /** The column takes a currency sign or parentheses only if its sample shows them. */
  private static String asAmount(String number, FieldStats column) {
    String currency = column.node.rules().get(FieldRule.CURRENCY);
    boolean inParentheses = column.node.rules().get(FieldRule.PARENTHESES);
    String digits = inParentheses ? number.replaceFirst("^[-+]", "") : number;
    String amount = column.currencyIsLast() ? digits + " " + currency : currency + digits;
    return inParentheses ? "(" + amount + ")" : amount;
  }
}
