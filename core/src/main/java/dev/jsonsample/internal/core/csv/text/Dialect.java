package dev.jsonsample.internal.core.csv.text;

/** A CSV file's delimiter, quote, escape and comment sign, each empty if it has none. Immutable. */
public final class Dialect {
  final Symbol delimiter;
  final Symbol quote;
  final Symbol escape;
  final Symbol comment;
  final boolean trimsStart;
  final boolean trimsEnd;

  /** Whether a quote inside quotes is written twice, as in RFC 4180. */
  final boolean doublesQuotes;

  /** The escape is what stands before a quote inside quotes: the quote itself, as a rule. */
  public Dialect(
      String delimiter,
      String quote,
      String escape,
      String comment,
      boolean trimsStart,
      boolean trimsEnd) {
    this.delimiter = new Symbol(delimiter);
    this.quote = new Symbol(quote);
    this.escape = new Symbol(escape);
    this.comment = new Symbol(comment);
    this.trimsStart = trimsStart;
    this.trimsEnd = trimsEnd;
    this.doublesQuotes = escape.equals(quote);
  }

  public String delimiter() {
    return delimiter.text;
  }

  public String quote() {
    return quote.text;
  }

  public String escape() {
    return escape.text;
  }

  public Dialect withDelimiter(String other) {
    return new Dialect(other, quote.text, escape.text, comment.text, trimsStart, trimsEnd);
  }

  /** Whether an odd number of escapes, which are not quotes themselves, stands before a quote. */
  boolean isEscaped(byte[] bytes, int start, int quoteAt) {
    boolean escaped = false;
    for (int at = quoteAt;
        !doublesQuotes && escape.isBefore(bytes, start, at);
        at -= escape.length) {
      escaped = !escaped;
    }
    return escaped;
  }

  boolean isComment(Line line) {
    return comment.isAt(line.bytes, line.start, line.end);
  }
}
