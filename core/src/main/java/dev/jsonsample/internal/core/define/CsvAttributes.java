package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.csv.CsvOptions;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The attributes that only {@code @CsvSample} has. An empty delimiter is still to be found. */
public final class CsvAttributes {
  public final String delimiter;
  public final String encoding;
  public final String quote;
  public final String escape;
  public final boolean header;
  public final boolean keepEmptyText;
  public final List<String> nullValues;

  public CsvAttributes(
      String delimiter,
      String encoding,
      String quote,
      String escape,
      boolean header,
      boolean keepEmptyText,
      List<String> nullValues) {
    this.delimiter = delimiter;
    this.encoding = encoding;
    this.quote = quote;
    this.escape = escape;
    this.header = header;
    this.keepEmptyText = keepEmptyText;
    this.nullValues = nullValues;
  }

  /** The reader options that depart from their defaults. Each has its attribute's name. */
  public SortedMap<String, String> readOptions() {
    SortedMap<String, String> options = new TreeMap<>();
    options.put(CsvOptions.DELIMITER, delimiter);
    options.put(CsvOptions.ENCODING, encoding.equals("UTF-8") ? "" : encoding);
    // Left out, the escape is the quote, whichever that is.
    options.put(CsvOptions.ESCAPE, escape.equals("\"") ? "" : escape);
    options.put(CsvOptions.HEADER, header ? "" : "false");
    options.put(CsvOptions.KEEP_EMPTY_TEXT, keepEmptyText ? "true" : "");
    options.put(CsvOptions.NULL_VALUES, String.join("\n", nullValues));
    options.values().removeIf(String::isEmpty);
    if (!quote.equals("\"")) {
      options.put(CsvOptions.QUOTE, quote); // An empty one turns quoting off.
    }
    return options;
  }
}
