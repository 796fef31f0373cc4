package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Merges the structs of a shared class where no sample shows them, as with a JSON Schema. The
 * result holds what any of them holds: a field is required only if all require it, and types with
 * no common type become STRING.
 */
final class StructMerger {
  private final SampleSchema schema;

  private StructMerger(SampleSchema schema) {
    this.schema = schema;
  }

  /** Fills in {@link SampleSchema#sharedTypes} from the record. */
  static void mergeClasses(SampleSchema schema, SharedClasses classes) {
    StructMerger merger = new StructMerger(schema);
    for (SchemaNode node : SchemaNode.root(schema.record).preOrder()) {
      HintNode shared = classes.at(node.path());
      if (shared != null && node.type() instanceof Struct) {
        schema.sharedTypes.compute(
            Objects.requireNonNull(shared.typeName),
            (name, earlier) -> merger.mergeStruct(earlier, shared.path, node));
      }
    }
  }

  /** It leaves the mark of the first path itself, which may be a null that takes the class. */
  private Struct mergeStruct(@Nullable Struct earlier, FieldPath first, SchemaNode other) {
    if (earlier != null) {
      return mergeFields(earlier.fields(), first, other);
    }
    copyMarksBelow(other, first);
    return (Struct) other.type();
  }

  /** The marks of the type so far, and of the result, are at {@code path}. */
  private Type merge(@Nullable Type earlier, FieldPath path, SchemaNode other) {
    Type type = other.type();
    if (earlier == null || schema.untypedPaths.contains(path)) {
      copyMarks(other, path);
      return type;
    }
    if (earlier.equals(type) || schema.untypedPaths.contains(other.path())) {
      return earlier;
    }
    if (earlier.isContainer() && earlier.getClass() == type.getClass()) {
      return earlier instanceof Struct
          ? mergeFields(earlier.fields(), path, other)
          : earlier.withElement(merge(earlier.element(), path.element(), other.children().get(0)));
    }
    if (earlier.isNumeric() && type.isNumeric()) {
      return Scalar.DOUBLE;
    }
    schema.mixedPaths.add(path);
    return Scalar.STRING;
  }

  private Struct mergeFields(List<Field> earlier, FieldPath path, SchemaNode other) {
    Map<String, Field> fields = new LinkedHashMap<>();
    earlier.forEach(field -> fields.put(field.key(), field));
    Set<String> required = new HashSet<>();
    for (SchemaNode node : other.children()) {
      String key = node.path().key();
      Field known = fields.get(key);
      Type type = merge(known == null ? null : known.type(), path.child(key), node);
      fields.put(key, new Field(key, type, known == null ? node.rules() : known.rules()));
      if (known != null && known.required() && node.isRequired()) {
        required.add(key);
      }
    }
    fields.replaceAll((key, field) -> field.with(FieldRule.REQUIRED, required.contains(key)));
    return new Struct(List.copyOf(fields.values()));
  }

  private void copyMarks(SchemaNode from, FieldPath to) {
    SharedMarks.copyMarks(schema, from.path(), to);
    copyMarksBelow(from, to);
  }

  private void copyMarksBelow(SchemaNode from, FieldPath to) {
    from.children().forEach(child -> copyMarks(child, SharedMarks.sameStep(to, child.path())));
  }
}
