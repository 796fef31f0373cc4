package dev.jsonsample.internal.core.jsonschema;

import dev.jsonsample.internal.core.json.tree.JsonValue;
import java.util.List;

/** Thrown for a JSON Schema that cannot be used. The caller puts it into words. */
public final class JsonSchemaException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What is wrong, which decides what the details are. */
  public enum Flaw {
    /** A keyword has a value that it cannot have. Details: what was expected, and what found. */
    INVALID,
    /** A reference leads to nothing. Details: the reference, and why. */
    UNRESOLVED,
    /** A reference is a URL with no local copy. Details: the URL, and the path for a copy. */
    REMOTE,
    /** Merging passes a limit. Details: which. */
    TOO_COMPLEX
  }

  public final Flaw flaw;
  public final transient JsonValue place;
  public final transient List<String> details;

  JsonSchemaException(Flaw flaw, JsonValue place, String... details) {
    super(flaw + " " + List.of(details));
    this.flaw = flaw;
    this.place = place;
    this.details = List.of(details);
  }

  static JsonSchemaException expected(String expected, JsonValue found) {
    return new JsonSchemaException(Flaw.INVALID, found, expected, found.describe());
  }
}
