package dev.jsonsample.internal.core.drift;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.text.Location;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes a drift report as JSON. Users store it, so members may be added but never changed. */
final class ReportJson {
  private static final int VERSION = 1;

  private ReportJson() {}

  static String of(DriftResult report) {
    return newObject()
        .add("\"version\":" + VERSION)
        .add("\"clean\":" + report.isClean())
        .add("\"records\":" + report.records)
        .add("\"findings\":" + array(report.entries, entry -> finding(entry, report.positions)))
        .add("\"neverSeen\":" + array(report.neverSeen, JsonText::quote))
        .toString();
  }

  static String finding(ReportEntry entry, ExamplePositions positions) {
    return newObject()
        .add("\"kind\":" + text(entry.kind()))
        .add("\"path\":" + text(entry.path))
        .add("\"count\":" + entry.count)
        .add("\"type\":" + text(entry.type))
        .add("\"newType\":" + text(entry.newType))
        .add("\"advice\":" + text(entry.advice))
        .add("\"example\":" + example(entry.example, positions))
        .toString();
  }

  private static String example(ValueExample example, ExamplePositions positions) {
    Location location = example.location();
    StringJoiner json = newObject().add("\"file\":" + text(location.file()));
    Long line = positions.lineOf(location);
    if (line != null) {
      json.add("\"line\":" + line);
    }
    if (ExamplePositions.hasByte(location)) {
      json.add("\"byte\":" + location.offset());
    }
    if (location.base() > 0) {
      json.add("\"afterByte\":" + location.base());
    }
    return json.add("\"text\":" + text(example.text())).toString();
  }

  private static StringJoiner newObject() {
    return new StringJoiner(",", "{", "}");
  }

  private static <T> String array(List<T> elements, Function<T, String> toJson) {
    return elements.stream().map(toJson).collect(joining(",", "[", "]"));
  }

  private static String text(@Nullable String text) {
    return text == null ? "null" : JsonText.quote(text);
  }
}
