package dev.jsonsample.internal.core.csv.encode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.ScalarText;
import dev.jsonsample.internal.core.write.ValueEncoder;
import dev.jsonsample.internal.core.write.WriteException;
import java.util.Arrays;
import java.util.List;

/** Appends the text of one CSV column's values, and refuses any that would read back as null. */
final class CellEncoder {
  private final Field field;
  private final ValueEncoder text;
  private final boolean hasDecimalComma;
  private final boolean keepsEmptyText;
  private final List<byte[]> nullMarkers;

  CellEncoder(Field field, CsvOptions options) {
    Type type = field.type();
    if (type.isContainer() || type == Scalar.VARIANT) {
      throw new IllegalArgumentException(
          String.format("CSV cannot hold the column %s. Drop it, or make it text.", field));
    }
    this.field = field;
    this.text = ScalarText.of(type, field.rules(), options.all());
    NumberStyle given = options.numberStyle();
    NumberStyle style = given != null ? given : field.rules().get(FieldRule.NUMBER_STYLE);
    this.hasDecimalComma = type.isNumeric() && style == NumberStyle.COMMA;
    this.keepsEmptyText = type == Scalar.STRING && options.keepEmptyText();
    this.nullMarkers =
        options.nullValues().stream().map(marker -> marker.getBytes(UTF_8)).collect(toList());
  }

  String key() {
    return field.key();
  }

  /** Whether a quoted empty cell is a value here, and not null. */
  boolean keepsEmptyText() {
    return keepsEmptyText;
  }

  /** Appends the first null marker, if there is one. */
  void appendNull(OutputBuffer out) {
    if (field.required()) {
      throw WriteException.requiredNull();
    }
    if (!nullMarkers.isEmpty()) {
      out.append(nullMarkers.get(0));
    }
  }

  void appendValue(IndexedValues record, int column, OutputBuffer out) {
    int start = out.size();
    text.encode(record, column, out);
    byte[] bytes = out.bytes();
    for (int at = start; hasDecimalComma && at < out.size(); at++) {
      if (bytes[at] == '.') {
        bytes[at] = ',';
      }
    }
    if (out.size() == start && !keepsEmptyText) {
      throw new WriteException(
          "it is empty, and would read back as null. Make it null or, for a STRING, set"
              + " `keepEmptyText` on the writer and the reader.");
    }
    for (byte[] marker : nullMarkers) {
      if (Arrays.equals(marker, 0, marker.length, bytes, start, out.size())) {
        throw new WriteException(
            Excerpt.of(out.textFrom(start))
                + " is one of the `nullValues`, and would read back as null. Make it null, or"
                + " choose other markers.");
      }
    }
  }
}
