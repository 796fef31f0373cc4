package dev.jsonsample.internal.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.decode.RescuedValues;
import dev.jsonsample.internal.core.json.decode.Violation;
import dev.jsonsample.internal.core.text.JsonText;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** The content of the rescued column: a JSON object, in UTF-8. */
public final class RescuedText {
  private final ByteArrayOutputStream json = new ByteArrayOutputStream();

  private RescuedText() {}

  /** From each finding's path to its original text, or to null for a missing field. */
  public static byte[] of(List<Violation> findings, byte[] input) {
    RescuedText text = new RescuedText();
    RescuedValues.of(findings, input)
        .forEach(
            (path, value) -> {
              text.key(path);
              text.json.writeBytes(value);
            });
    return text.finish();
  }

  /**
   * The text as a string, and also in Base64 if it is not UTF-8, which a string cannot hold. No
   * path starts with a dollar sign, as such a key would be in back quotes.
   */
  public static byte[] ofMalformed(byte[] malformed) {
    String decoded = new String(malformed, UTF_8);
    RescuedText text = new RescuedText();
    text.key("$malformed");
    text.string(decoded);
    if (!Arrays.equals(decoded.getBytes(UTF_8), malformed)) {
      text.key("$base64");
      text.string(Base64.getEncoder().encodeToString(malformed));
    }
    return text.finish();
  }

  private void key(String key) {
    json.write(json.size() == 0 ? '{' : ',');
    string(key);
    json.write(':');
  }

  private void string(String text) {
    json.writeBytes(JsonText.quote(text).getBytes(UTF_8));
  }

  private byte[] finish() {
    json.write('}');
    return json.toByteArray();
  }
}
