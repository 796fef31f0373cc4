package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.define.schema.SampleSchema;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The classes to generate for one schema. It is complete and compiles whatever it has found. */
public final class JavaModel {
  private final String packageName;
  private final SampleSchema schema;
  private final NamingResults findings = new NamingResults();
  private final Map<FieldPath, JavaClass> classes = new LinkedHashMap<>();

  private JavaModel(String packageName, String name, SampleSchema schema) {
    this.packageName = packageName;
    this.schema = schema;
    Map<FieldPath, Struct> structs = new LinkedHashMap<>();
    for (SchemaNode node : SchemaNode.root(schema.record).preOrder()) {
      if (node.type() instanceof Struct struct) {
        structs.put(node.path(), struct);
      }
    }
    Map<FieldPath, ClassNames.Name> names =
        ClassNames.assign(name, structs.keySet(), schema.typeNames, findings);
    structs.forEach(
        (path, struct) -> {
          ClassNames.Name className = Objects.requireNonNull(names.get(path));
          List<JavaProperty> properties =
              PropertyNames.assign(path, struct, schema.propertyNames, findings);
          classes.put(
              path, new JavaClass(path, className.simple(), className.constant(), properties));
        });
  }

  /** Settles all names for a POJO called {@code name}. The default package is the empty string. */
  public static JavaModel of(String packageName, String name, SampleSchema schema) {
    return new JavaModel(packageName, name, schema);
  }

  public String packageName() {
    return packageName;
  }

  /** The simple name of the POJO. */
  public String name() {
    return classAt(FieldPath.ROOT).name();
  }

  /** The simple name of the class that holds the schema. */
  public String schemaName() {
    return name() + "Schema";
  }

  public SampleSchema schema() {
    return schema;
  }

  /** What the user should hear about the names. */
  public NamingResults findings() {
    return findings;
  }

  /** The class of the struct at this path. */
  public JavaClass classAt(FieldPath path) {
    return Objects.requireNonNull(classes.get(path));
  }

  /** The classes of all structs below the record, each before those that it contains. */
  public List<JavaClass> nestedClasses() {
    return classes.values().stream().skip(1).toList();
  }
}
