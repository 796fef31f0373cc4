package dev.jsonsample.processor.internal.java;

import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.io.Serializable;
import java.util.List;

/** Writes the file of a class like {@code Event}, with a nested class for each struct. */
final class ObjectsEmitter {
  /**
   * Newer compilers warn that List and Map are not Serializable. The serial version is left to its
   * default, which changes with a POJO's fields, as a generated class needs.
   */
  private static final AnnotationSpec NO_SERIAL_WARNINGS =
      AnnotationSpec.builder(SuppressWarnings.class).addMember("value", "$S", "serial").build();

  /**
   * Serialization needs a method handle of a record's constructor, which takes one parameter fewer
   * than the constructor can. Past that it fails even on the {@code Class}, which Spark's tasks
   * hold.
   */
  private static final int MAX_SERIALIZABLE_COMPONENTS = 253;

  private final JavaModel model;
  private final JavaTypes types;
  private final StaticImports helpers = new StaticImports(Library.POJOS);
  private final ClassEmitter classes;

  ObjectsEmitter(JavaModel model) {
    this.model = model;
    this.types = new JavaTypes(model);
    this.classes =
        model.hasRecords() ? new RecordEmitter(types, helpers) : new PojoEmitter(types, helpers);
  }

  JavaFile.Builder file(List<AnnotationSpec> annotations) {
    String member = model.hasRecords() ? "component" : "property";
    JavaClass root = model.classAt(FieldPath.ROOT);
    TypeSpec.Builder outer =
        classOf(root)
            .addJavadoc(Javadoc.opening(root.comment()))
            .addJavadoc("A record of {@link $T}. Any $L may be null.\n", types.schema(), member)
            .addAnnotations(annotations)
            .addAnnotation(NO_SERIAL_WARNINGS);
    JsonMethodsEmitter json = new JsonMethodsEmitter(model);
    json.addMethods(outer);
    for (JavaClass nested : model.nestedClasses()) {
      TypeSpec.Builder type = classOf(nested).addJavadoc(Javadoc.of(nested));
      if (model.hasRecords()) {
        // JavaPoet does not know that nested classes hide imported ones in a record's header too.
        outer.alwaysQualify(types.pojo(nested.path()).simpleName());
      } else {
        type.addModifiers(STATIC);
      }
      outer.addType(type.build());
    }
    return json.addImport(helpers.addTo(JavaFile.builder(model.packageName(), outer.build())));
  }

  private TypeSpec.Builder classOf(JavaClass struct) {
    TypeSpec.Builder type = classes.classOf(struct);
    boolean tooWide =
        model.hasRecords() && struct.properties().size() > MAX_SERIALIZABLE_COMPONENTS;
    return tooWide ? type : type.addSuperinterface(Serializable.class);
  }
}
