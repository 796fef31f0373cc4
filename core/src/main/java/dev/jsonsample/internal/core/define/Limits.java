package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.infer.JsonProfiler;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The limits on a schema's width and depth, within which default javac and Spark both cope. */
final class Limits {
  static final int MAX_KEYS_IN_OBJECT = ValueProfile.MAX_KEYS;
  static final int MAX_FIELDS = 10_000;

  /** The JVM's limit on the parameters of a constructor. */
  static final int MAX_RECORD_COMPONENTS = 254;

  /** The record is the first level, and each object or array inside it adds one. */
  static final int MAX_LEVELS = JsonProfiler.MAX_LEVELS;

  private static final String SHARED_WIDTH_REMEDY =
      "The fields of a shared class count at each of its paths. Give its typeName to fewer paths, or"
          + " keep some of them as JSON text, with the type STRING";

  private Limits() {}

  /** Refuses a finished schema that is too wide, as hints or a CSV header can make it. */
  static void checkWidth(SampleSchema schema) {
    for (SchemaNode node : SchemaNode.root(schema.record).preOrder()) {
      if (node.type().fields().size() > MAX_KEYS_IN_OBJECT) {
        throw new Refusal(
            Problem.TOO_MANY_KEYS,
            Anchor.ANNOTATION,
            node.path(),
            schema.request.name,
            MAX_KEYS_IN_OBJECT,
            remedyForWidth(node.path()));
      }
    }
    checkSize(schema, MAX_FIELDS);
    if (schema.request.records) {
      SchemaNode.root(schema.record).preOrder().forEach(node -> checkComponents(schema, node));
    }
  }

  private static void checkComponents(SampleSchema schema, SchemaNode node) {
    int components = node.type().fields().size();
    if (components > MAX_RECORD_COMPONENTS) {
      FieldPath path = node.path();
      String otherRemedy = path.isRoot() ? "" : " " + remedyForWidth(path) + ".";
      throw new Refusal(
          Problem.TOO_MANY_COMPONENTS,
          Anchor.of("records"),
          path,
          schema.request.name,
          components,
          MAX_RECORD_COMPONENTS,
          otherRemedy);
    }
  }

  /**
   * Refuses a schema that is too deep, or far too wide to walk. Shared classes inside each other
   * can have more paths than any memory holds. One a little over the limit passes, since a wildcard
   * may yet cut it down.
   */
  static void checkWalkable(SampleSchema schema) {
    checkSize(schema, 10 * MAX_FIELDS);
  }

  private static void checkSize(SampleSchema schema, int maxFields) {
    String name = schema.request.name;
    int fields = 0;
    Deque<SchemaNode> pending = new ArrayDeque<>(List.of(SchemaNode.root(schema.record)));
    while (!pending.isEmpty()) {
      SchemaNode node = pending.pop();
      FieldPath path = node.path();
      if (path.depth() > MAX_LEVELS && (node.field() != null || node.type().isContainer())) {
        throw new Refusal(
            Problem.TOO_DEEP, Anchor.ANNOTATION, path, name, MAX_LEVELS, path.steps().get(0));
      }
      fields += node.type().fields().size();
      if (fields > maxFields) {
        String remedy =
            schema.sharedTypes.isEmpty() ? remedyForWidth(FieldPath.ROOT) : SHARED_WIDTH_REMEDY;
        throw new Refusal(
            Problem.TOO_MANY_FIELDS, Anchor.ANNOTATION, FieldPath.ROOT, name, MAX_FIELDS, remedy);
      }
      node.children().forEach(pending::push);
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
}
