package dev.jsonsample.processor.internal.java;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.define.SchemaWriter;
import dev.jsonsample.internal.core.define.SharedStructs;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The Java classes to generate for one schema. They compile even if a name was rejected. */
public final class JavaModel {

  final SampleSchema schema;
  final PinnedNames baselineNames;
  final Naming naming;
  private final Map<FieldPath, JavaClass> classes = new LinkedHashMap<>();

  public JavaModel(SampleSchema schema) {
    this.schema = schema;
    Map<NameKey, String> hints = new HashMap<>();
    schema.propertyNames.forEach((path, hinted) -> hints.put(NameKind.PROPERTY.at(path), hinted));
    schema.typeNames.forEach(
        (path, name) -> {
          // A definition's name is only a default, which takes a suffix if it collides.
          if (!schema.definitionNames.contains(name)) {
            hints.put(NameKind.CLASS.at(path), name);
          }
        });
    SharedStructs shared = new SharedStructs(schema);
    this.baselineNames = new PinnedNames(name(), schema.baseline, shared, hints);
    this.naming = Naming.of(name(), schema.record, shared, hints, baselineNames.read());
    Map<FieldPath, List<SchemaNode>> structs =
        Naming.structsIn(schema.record).stream()
            .collect(
                groupingBy(
                    struct -> shared.structPath(struct.path()), LinkedHashMap::new, toList()));
    structs.forEach((first, all) -> classes.put(first, classOf(all)));
  }

  private JavaClass classOf(List<SchemaNode> structs) {
    SchemaNode struct = structs.get(0);
    List<FieldPath> paths = structs.stream().map(SchemaNode::path).toList();
    List<JavaProperty> properties = new ArrayList<>();
    for (Field field : struct.type().fields()) {
      FieldPath path = struct.path().child(field.key());
      String name = naming.textOf(NameKind.PROPERTY.at(path));
      properties.add(new JavaProperty(path, field, name, naming.textOf(NameKind.COLUMN.at(path))));
    }
    if (struct.path().isRoot()) {
      return new JavaClass(paths, name(), "SCHEMA", schema.description, properties);
    }
    Name nested = naming.get(NameKind.CLASS.at(struct.path()));
    return new JavaClass(
        paths, nested.text(), ClassNames.constantOf(nested), commentOn(structs), properties);
  }

  /** The comment of the fields that hold these structs. One about a single place does not count. */
  private static String commentOn(List<SchemaNode> structs) {
    List<String> comments =
        structs.stream().map(struct -> struct.rules().get(FieldRule.COMMENT)).distinct().toList();
    return comments.size() == 1 ? comments.get(0) : "";
  }

  boolean hasRecords() {
    return schema.request.records;
  }

  String packageName() {
    return schema.request.packageName;
  }

  /** The simple name of the POJO. */
  String name() {
    return schema.request.name;
  }

  /** The simple name of the class that holds the schema. */
  public String schemaName() {
    return name() + "Schema";
  }

  /** The text of the schema file, which as a baseline pins the names of this model. */
  public String schemaFile() {
    PinnedNames names = new PinnedNames(name(), schema.record, naming.shared, naming.hints);
    Struct named = names.write(naming);
    RecordMatch only = schema.request.only;
    return SchemaWriter.write(only == null ? named : only.storeIn(named));
  }

  /** The class of the struct at this path. */
  JavaClass classAt(FieldPath path) {
    return Objects.requireNonNull(classes.get(naming.shared.structPath(path)));
  }

  /** The classes of all structs below the record, each once, in the order of their first paths. */
  public List<JavaClass> nestedClasses() {
    return classes.values().stream().skip(1).toList();
  }
}
