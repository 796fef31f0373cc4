package dev.jsonsample.processor.internal.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes a class like {@code EventSchema}, whose methods each call a {@code Definition}. */
final class SchemaEmitter {
  private final JavaModel model;
  private final JavaTypes types;
  private final ClassName pojo;
  private final ClassName columns;

  SchemaEmitter(JavaModel model) {
    this.model = model;
    this.types = new JavaTypes(model);
    this.pojo = types.pojo(FieldPath.ROOT);
    this.columns = types.columns(FieldPath.ROOT);
  }

  JavaFile.Builder file(List<AnnotationSpec> annotations) {
    StaticImports shapeMembers = new StaticImports(Library.SHAPE);
    ShapeEmitter shapes = new ShapeEmitter(model, shapeMembers);
    ColumnsEmitter columnClasses = new ColumnsEmitter(types);
    TypeSpec schema =
        TypeSpec.classBuilder(types.schema())
            .addJavadoc("The Spark schema, columns, encoder and readers of {@link $T}.\n", pojo)
            .addModifiers(PUBLIC, FINAL)
            .addAnnotations(annotations)
            .addFields(constants())
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build())
            .addMethods(methods())
            .addTypes(new StructsEmitter(types).structsOf(model.nestedClasses()))
            .addType(columnClasses.columnsOf(model.classAt(FieldPath.ROOT)))
            .addTypes(model.nestedClasses().stream().map(columnClasses::columnsOf).toList())
            .addType(rootHolder(shapes))
            .addTypes(
                model.nestedClasses().stream()
                    .map(struct -> shapes.holderOf(struct).addModifiers(PRIVATE).build())
                    .toList())
            .build();
    return shapeMembers.addTo(JavaFile.builder(model.packageName(), schema));
  }

  private List<FieldSpec> constants() {
    return List.of(
        FieldSpec.builder(Library.STRUCT_TYPE, "SCHEMA", PUBLIC, STATIC, FINAL)
            .addJavadoc("The schema, with the sample's keys as names.\n")
            .initializer("$T.SHAPE.structType()", types.shape(FieldPath.ROOT))
            .build(),
        FieldSpec.builder(String.class, "DDL", PUBLIC, STATIC, FINAL)
            .addJavadoc("{@link #SCHEMA} as DDL, which leaves out the rules for reading.\n")
            .initializer("$>$>$L$<$<", Literals.wrapped(model.schema.record.columnsDdl()))
            .build(),
        FieldSpec.builder(ofPojo(Library.DEFINITION), "DEFINITION", PRIVATE, STATIC, FINAL)
            .initializer("$T.DEFINITION", types.shape(FieldPath.ROOT))
            .build(),
        FieldSpec.builder(columns, "COLUMNS", PUBLIC, STATIC, FINAL)
            .addJavadoc("The columns of a Dataset of these records.\n")
            .initializer("DEFINITION.columns()")
            .build());
  }

  /** The POJO reaches the definition here, since initializing the schema class takes Spark. */
  private TypeSpec rootHolder(ShapeEmitter shapes) {
    TypeSpec.Builder holder =
        shapes
            .holderOf(model.classAt(FieldPath.ROOT))
            .addField(
                FieldSpec.builder(ofPojo(Library.DEFINITION), "DEFINITION", STATIC, FINAL)
                    .initializer(definition())
                    .build());
    if (!model.schema.request.csv) {
      holder.addMethod(
          MethodSpec.methodBuilder(JsonMethodsEmitter.MAPPING)
              .addModifiers(STATIC)
              .returns(ofPojo(Library.JSON_MAPPING))
              .addStatement("return DEFINITION.jsonMapping()")
              .build());
    }
    return holder.build();
  }

  private CodeBlock definition() {
    SampleSchema schema = model.schema;
    String factory = format().toLowerCase(Locale.ROOT);
    CodeBlock.Builder code =
        CodeBlock.builder().add("$T.$L($T.class, SHAPE)$>$>", Library.DEFINITION, factory, pojo);
    addPairs(code, "options", schema.readOptions);
    addPairs(code, "writeOptions", schema.writeOptions);
    if (schema.request.inferTemporal) {
      code.add("\n.inferTemporal()");
    }
    if (schema.hasSampledKeys) {
      code.add("\n.sampled()");
    }
    addPairs(code, "samples", schema.sampleDigests);
    return code.add("$<$<").build();
  }

  private MethodSpec writer(ClassName type, String name, String description) {
    TypeName anyDataset =
        ParameterizedTypeName.get(Library.DATASET, WildcardTypeName.subtypeOf(Object.class));
    return method(ofPojo(type), name)
        .addJavadoc("$L of $L files that {@link #read} takes back.\n", description, format())
        .addParameter(anyDataset, "data")
        .addStatement("return DEFINITION.$L(data)", name)
        .build();
  }

  private String format() {
    return model.schema.request.csv ? "CSV" : "JSON";
  }

  private static void addPairs(CodeBlock.Builder code, String method, Map<String, String> pairs) {
    if (!pairs.isEmpty()) {
      code.add("\n.$L(\n$>$>", method)
          .add(pairs.entrySet().stream().map(SchemaEmitter::pair).collect(CodeBlock.joining(",\n")))
          .add("$<$<)");
    }
  }

  private static CodeBlock pair(Map.Entry<String, String> pair) {
    return CodeBlock.of(
        "$L,$W$L", Literals.string(pair.getKey()), Literals.string(pair.getValue()));
  }

  private List<MethodSpec> methods() {
    return List.of(
        method(ofPojo(Library.DATASET), "read")
            .addJavadoc("Reads $L files, folders or globs.\n", format())
            .addParameter(Library.SPARK_SESSION, "spark")
            .addParameter(String[].class, "paths")
            .varargs()
            .addStatement("return reader(spark).load(paths)")
            .build(),
        method(ofPojo(Library.TYPED_READER), "reader")
            .addJavadoc("A reader for options, other formats and streams.\n")
            .addParameter(Library.SPARK_SESSION, "spark")
            .addStatement("return DEFINITION.reader(spark)")
            .build(),
        method(Library.COLUMN, "fromJson")
            .addJavadoc("Parses JSON text or bytes, such as a Kafka value, into a struct.\n")
            .addParameter(Library.COLUMN, "json")
            .addStatement("return DEFINITION.fromJson(json)")
            .build(),
        writer(Library.DATA_FRAME_WRITER, "write", "A writer"),
        writer(Library.DATA_STREAM_WRITER, "writeStream", "A streaming writer"),
        method(Library.COLUMN, "toJson")
            .addJavadoc("Encodes a struct as JSON text, such as a Kafka value.\n")
            .addParameter(Library.COLUMN, "struct")
            .addStatement("return DEFINITION.toJson(struct)")
            .build(),
        method(columns, "columns")
            .addJavadoc("The same tree as {@link #COLUMNS}, below a struct column.\n")
            .addParameter(Library.COLUMN, "struct")
            .addStatement("return DEFINITION.columns(struct)")
            .build(),
        method(ofPojo(Library.ENCODER), "encoder")
            .addJavadoc("The encoder, whose columns have the sample's keys as names.\n")
            .addStatement("return DEFINITION.encoder()")
            .build(),
        method(TypeName.VOID, "assertUpToDate")
            .addJavadoc(
                """
                For a unit test: fails if a sample has changed since this class was generated. With
                no folders, it looks in the project's resource folders and then on the class path.
                """)
            .addParameter(Path[].class, "sampleFolders")
            .varargs()
            .addStatement("DEFINITION.assertUpToDate(sampleFolders)")
            .build());
  }

  private static MethodSpec.Builder method(TypeName returnType, String name) {
    return MethodSpec.methodBuilder(name).addModifiers(PUBLIC, STATIC).returns(returnType);
  }

  private TypeName ofPojo(ClassName generic) {
    return ParameterizedTypeName.get(generic, pojo);
  }
}
