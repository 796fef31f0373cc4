package dev.jsonsample.internal.core.csv.text;

/** The characters that give a file its rows and cells. */
public final class Dialect {
  /** In place of a quote, escape or comment character: there is none. */
  public static final char NONE = '\0';

  final String delimiter;
  final char quote;
  final char escape;
  final char comment;
  final boolean trimsStart;
  final boolean trimsEnd;
  final int maxSpan;

  /**
   * Creates a dialect.
   *
   * @param escape what stands before a quote inside quotes: the quote itself, as a rule
   * @param maxSpan how many bytes after the start of its row the last line of that row may start
   */
  public Dialect(
      String delimiter,
      char quote,
      char escape,
      char comment,
      boolean trimsStart,
      boolean trimsEnd,
      int maxSpan) {
    this.delimiter = delimiter;
    this.quote = quote;
    this.escape = escape;
    this.comment = comment;
    this.trimsStart = trimsStart;
    this.trimsEnd = trimsEnd;
    this.maxSpan = maxSpan;
  }

  public String delimiter() {
    return delimiter;
  }

  public Dialect withDelimiter(String other) {
    return new Dialect(other, quote, escape, comment, trimsStart, trimsEnd, maxSpan);
  }

  /** Whether the line has an odd number of quotes, as has the first or last of a row of several. */
  boolean isUnbalanced(String line) {
    boolean odd = false;
    for (int at = line.indexOf(quote); at >= 0; at = line.indexOf(quote, at + 1)) {
      odd ^= !isEscaped(line, at);
    }
    return odd && quote != NONE;
  }

  /** A doubled quote counts as two, so only another escape character hides one. */
  private boolean isEscaped(String line, int quoteAt) {
    int first = quoteAt;
    while (escape != quote && first > 0 && line.charAt(first - 1) == escape) {
      first--;
    }
    return (quoteAt - first) % 2 == 1;
  }
}
