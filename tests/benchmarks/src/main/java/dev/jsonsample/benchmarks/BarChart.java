package dev.jsonsample.benchmarks;

import dev.jsonsample.benchmarks.Comparison.Timing;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.StringEscapeUtils;

/** Draws comparisons as SVG: a bar for each contender's time, all on one scale. */
final class BarChart {
  private static final int WIDTH = 760;
  private static final int MARGIN = 16;
  private static final int LINE = 22;
  private static final int BAR_START = 250;
  private static final int LONGEST_BAR = 390;

  private final StringBuilder shapes = new StringBuilder();
  private int y = MARGIN;

  private BarChart() {}

  static String of(List<Comparison> comparisons) {
    double longest =
        comparisons.stream()
            .flatMap(comparison -> comparison.timings().stream())
            .mapToDouble(Timing::seconds)
            .max()
            .orElseThrow();
    BarChart chart = new BarChart();
    comparisons.forEach(comparison -> chart.draw(comparison, LONGEST_BAR / longest));
    return format(
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13">
        <title>Time to read, in seconds; shorter is faster</title>
        <rect width="100%%" height="100%%" fill="white"/>
        %s</svg>
        """,
        WIDTH, chart.y, chart.shapes);
  }

  private void draw(Comparison comparison, double pixelsPerSecond) {
    text(MARGIN, "font-weight=\"bold\"", comparison.title());
    y += LINE;
    for (Timing timing : comparison.timings()) {
      int length = (int) Math.ceil(timing.seconds() * pixelsPerSecond);
      String colour = timing.name().startsWith(Contender.OURS) ? "#1f6feb" : "#9aa4af";
      text(BAR_START - 8, "text-anchor=\"end\"", timing.name());
      shapes.append(
          format(
              "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"16\" fill=\"%s\"/>\n",
              BAR_START, y, length, colour));
      String figures = format("%.2f s, %.1f×", timing.seconds(), comparison.relativeTime(timing));
      text(BAR_START + length + 6, "fill=\"#57606a\"", figures);
      y += LINE;
    }
    y += LINE / 2;
  }

  private void text(int x, String style, String content) {
    shapes.append(
        format(
            "<text x=\"%d\" y=\"%d\" %s>%s</text>\n",
            x, y + 13, style, StringEscapeUtils.escapeXml10(content)));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  private static String format(String pattern, Object... arguments) {
    return String.format(Locale.ROOT, pattern, arguments);
  }
}
