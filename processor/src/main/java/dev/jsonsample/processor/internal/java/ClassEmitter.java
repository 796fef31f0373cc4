package dev.jsonsample.processor.internal.java;

import com.palantir.javapoet.TypeSpec;

/** Writes the class that holds the values of one struct: a POJO or a record. */
interface ClassEmitter {
  /** The class with its members, but with no Javadoc and no other struct's class inside it. */
  TypeSpec.Builder classOf(JavaClass struct);
}
