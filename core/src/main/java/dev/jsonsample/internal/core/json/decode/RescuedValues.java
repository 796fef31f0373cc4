package dev.jsonsample.internal.core.json.decode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.parse.NonFinite;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects a JSON record's violations for the rescued column: the text of each, by its path. */
public final class RescuedValues {
  private static final byte[] NULL = "null".getBytes(UTF_8);

  private RescuedValues() {}

  /**
   * The values in the order of the record, with null for a missing field. If a repeated key gives a
   * path several, the last has the path itself, and those before it add {@code #1}, {@code #2} and
   * so on. No path ends like that, as such a key would be in back quotes.
   */
  public static Map<String, byte[]> of(List<Violation> violations, byte[] input) {
    List<Violation> kept = new ArrayList<>(violations);
    kept.removeIf(violation -> violation.kind() == ViolationKind.KEY_CASE); // Kept as unknown.
    kept.sort(Comparator.comparingInt(Violation::start));
    Map<String, Integer> lastIndex = new HashMap<>();
    for (int i = 0; i < kept.size(); i++) {
      lastIndex.put(kept.get(i).exactPath(), i);
    }
    Map<String, Integer> repeats = new HashMap<>();
    Map<String, byte[]> values = new LinkedHashMap<>();
    for (int i = 0; i < kept.size(); i++) {
      Violation violation = kept.get(i);
      String path = violation.exactPath();
      boolean isLast = lastIndex.getOrDefault(path, i) == i;
      values.put(
          isLast ? path : path + "#" + repeats.merge(path, 1, Integer::sum),
          violation.kind() == ViolationKind.MISSING
              ? NULL
              : standardJson(input, violation.start(), violation.end()));
    }
    return values;
  }

  /** The text with quotes around each bare NaN and Infinity, which other parsers would refuse. */
  private static byte[] standardJson(byte[] input, int start, int end) {
    ByteArrayOutputStream json = new ByteArrayOutputStream(end - start);
    int copied = start;
    boolean inString = false;
    for (int at = start; at < end; at++) {
      byte next = input[at];
      if (next == '\\') {
        at++;
      } else if (next == '"') {
        inString = !inString;
      } else if (!inString && NonFinite.lengthAt(input, at) > 0) {
        int length = NonFinite.lengthAt(input, at);
        json.write(input, copied, at - copied);
        json.write('"');
        json.write(input, at, length);
        json.write('"');
        copied = at + length;
        at = copied - 1;
      }
    }
    json.write(input, copied, end - copied);
    return json.toByteArray();
  }
}
