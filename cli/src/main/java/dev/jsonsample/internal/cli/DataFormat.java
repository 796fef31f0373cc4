package dev.jsonsample.internal.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jsonsample.internal.core.define.Resource;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file holds. */
enum DataFormat {
  JSON("(?i).*\\.(\\w*json\\w*)(\\.gz)?"),
  CSV("(?i).*\\.([ctp]sv|tab)(\\.gz)?");

  /** White space, and the bytes of a byte-order mark or of ASCII in UTF-16. */
  private static final String BEFORE_TEXT = " \t\r\n\0\u00ef\u00bb\u00bf\u00fe\u00ff";

  private static final int HEAD_BYTES = 4096;

  private final Pattern names;

  DataFormat(String names) {
    this.names = Pattern.compile(names);
  }

  static Optional<DataFormat> ofName(String file) {
    return Stream.of(values()).filter(format -> format.names.matcher(file).matches()).findAny();
  }

  /** JSON records start with a bracket. Nothing if the file starts with no text. */
  static Optional<DataFormat> ofContent(Resource file) throws IOException {
    try (InputStream in = file.open()) {
      return new String(in.readNBytes(HEAD_BYTES), ISO_8859_1)
          .chars()
          .filter(c -> BEFORE_TEXT.indexOf(c) < 0)
          .mapToObj(c -> c == '{' || c == '[' ? JSON : CSV)
          .findFirst();
    }
  }
}
