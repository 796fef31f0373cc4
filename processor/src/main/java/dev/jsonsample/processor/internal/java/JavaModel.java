package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.define.SchemaWriter;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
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
    schema.typeNames.forEach((path, hinted) -> hints.put(NameKind.CLASS.at(path), hinted));
    this.baselineNames = new PinnedNames(name(), schema.baseline, hints);
    this.naming = Naming.of(name(), schema.record, hints, baselineNames.read());
    Naming.structsIn(schema.record).forEach(struct -> classes.put(struct.path(), classOf(struct)));
  }

  private JavaClass classOf(SchemaNode struct) {
    List<JavaProperty> properties = new ArrayList<>();
    for (Field field : struct.type().fields()) {
      FieldPath path = struct.path().child(field.key());
      String name = naming.textOf(NameKind.PROPERTY.at(path));
      properties.add(new JavaProperty(path, field, name, naming.textOf(NameKind.COLUMN.at(path))));
    }
    if (struct.path().isRoot()) {
      return new JavaClass(struct.path(), name(), "SCHEMA", properties);
    }
    Name nested = naming.get(NameKind.CLASS.at(struct.path()));
    return new JavaClass(struct.path(), nested.text(), ClassNames.constantOf(nested), properties);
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
    return SchemaWriter.write(new PinnedNames(name(), schema.record, naming.hints).write(naming));
  }

  /** The class of the struct at this path. */
  JavaClass classAt(FieldPath path) {
    return Objects.requireNonNull(classes.get(path));
  }

  /** The classes of all structs below the record, each before those that it contains. */
  public List<JavaClass> nestedClasses() {
    return classes.values().stream().skip(1).toList();
  }
}
