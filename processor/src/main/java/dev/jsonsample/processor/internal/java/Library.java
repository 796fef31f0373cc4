package dev.jsonsample.processor.internal.java;

import com.palantir.javapoet.ClassName;

/** The classes of the JDK, Spark, JSpecify and the runtime that generated code refers to. */
public final class Library {
  private static final String SQL = "org.apache.spark.sql";
  private static final String GENERATED = "dev.jsonsample.generated";

  static final ClassName COLUMN = ClassName.get(SQL, "Column");
  static final ClassName DATASET = ClassName.get(SQL, "Dataset");
  static final ClassName DATA_FRAME_WRITER = ClassName.get(SQL, "DataFrameWriter");
  static final ClassName DATA_STREAM_WRITER = ClassName.get(SQL + ".streaming", "DataStreamWriter");
  static final ClassName ENCODER = ClassName.get(SQL, "Encoder");
  static final ClassName SPARK_SESSION = ClassName.get(SQL, "SparkSession");
  static final ClassName STRUCT_TYPE = ClassName.get(SQL + ".types", "StructType");

  /** The class of a VARIANT, which only Spark 4 has. */
  public static final String VARIANT_VAL = "org.apache.spark.unsafe.types.VariantVal";

  static final ClassName GENERATED_ANNOTATION =
      ClassName.get("javax.annotation.processing", "Generated");
  static final ClassName NULL_UNMARKED = ClassName.get("org.jspecify.annotations", "NullUnmarked");

  static final ClassName TYPED_READER = ClassName.get("dev.jsonsample", "TypedReader");
  static final ClassName CONTAINER_COLUMN = ClassName.get(GENERATED, "ContainerColumn");
  static final ClassName DEFINITION = ClassName.get(GENERATED, "Definition");
  static final ClassName FIELD_COLUMN = ClassName.get(GENERATED, "FieldColumn");
  static final ClassName JSON_MAPPING = ClassName.get(GENERATED, "JsonMapping");
  static final ClassName PLACE = ClassName.get(GENERATED, "Place");
  static final ClassName POJOS = ClassName.get(GENERATED, "Pojos");
  static final ClassName PROPERTY = ClassName.get(GENERATED, "Property");
  static final ClassName SHAPE = ClassName.get(GENERATED, "Shape");

  private Library() {}
}
