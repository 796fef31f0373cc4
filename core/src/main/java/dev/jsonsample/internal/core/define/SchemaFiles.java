package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.tree.JsonDocument;
import dev.jsonsample.internal.core.json.tree.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Reads the files of a JSON Schema from the resources, and keeps their digests. */
final class SchemaFiles {
  static final Anchor ANCHOR = Anchor.of("schema");

  /** A file is held whole, as a tree that takes several times its size. */
  private static final int MAX_MEGABYTES = 32;

  /** By resource path. With them, generated code can tell that a file has been edited. */
  final Map<String, String> digests = new HashMap<>();

  private final Resources resources;

  SchemaFiles(Resources resources) {
    this.resources = resources;
  }

  /** The content of the file that the annotation names. */
  JsonValue first(String path) {
    return find(path)
        .orElseThrow(
            () ->
                new Refusal(
                    Problem.SCHEMA_NOT_FOUND, ANCHOR, path, resources.placesSearched(path)));
  }

  Optional<JsonValue> find(String path) {
    return resources.find(path).map(stored -> parse(new Sample(path, ANCHOR, stored)));
  }

  private JsonValue parse(Sample file) {
    JsonDocument document = new JsonDocument(file.name, read(file));
    digests.put(file.name, file.digest());
    try {
      return document.parse();
    } catch (SyntaxError e) {
      throw file.refusal(Problem.SCHEMA_MALFORMED, document.locate(e.position()), e.expected());
    }
  }

  private static byte[] read(Sample file) {
    try (InputStream in = file.openAsUtf8()) {
      byte[] bytes = in.readNBytes(MAX_MEGABYTES << 20);
      if (in.read() >= 0) {
        String limit = "the file holds more than " + MAX_MEGABYTES + " MB";
        throw file.refusal(Problem.SCHEMA_TOO_LARGE, file.name, limit);
      }
      return bytes;
    } catch (IOException e) {
      throw file.unreadable(e);
    }
  }
}
