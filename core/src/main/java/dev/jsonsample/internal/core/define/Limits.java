package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.infer.JsonProfiler;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;

/** The limits on a schema's width and depth, within which default javac and Spark both cope. */
final class Limits {
  static final int MAX_KEYS_IN_OBJECT = ValueProfile.MAX_KEYS;
  static final int MAX_FIELDS = 10_000;

  /** The record is the first level, and each object or array inside it adds one. */
  static final int MAX_LEVELS = JsonProfiler.MAX_LEVELS;

  private Limits() {}

  /** Refuses a finished schema that is too wide, as hints or a CSV header can make it. */
  static void checkWidth(String name, Struct record) {
    int fields = 0;
    for (SchemaNode node : SchemaNode.root(record).preOrder()) {
      int keys = node.type().fields().size();
      if (keys > MAX_KEYS_IN_OBJECT) {
        throw tooWide(Problem.TOO_MANY_KEYS, MAX_KEYS_IN_OBJECT, name, node.path());
      }
      fields += keys;
    }
    if (fields > MAX_FIELDS) {
      throw tooWide(Problem.TOO_MANY_FIELDS, MAX_FIELDS, name, FieldPath.ROOT);
    }
  }

  /** What to do about an object that brings too many fields. */
  static String remedyForWidth(FieldPath path) {
    if (path.isRoot()) {
      return "If these keys are ids, each of one record, end root in *, as in root = \"*\". Else use a"
          + " sample with fewer fields";
    }
    return "If its keys are data, use @Hint(path = \""
        + Problem.inJavaLiteral(path)
        + "\", type = \"MAP\"). The type STRING keeps it as JSON text";
  }

  private static Refusal tooWide(Problem problem, int limit, String name, FieldPath path) {
    return new Refusal(problem, Anchor.ANNOTATION, path, name, limit, remedyForWidth(path));
  }
}
