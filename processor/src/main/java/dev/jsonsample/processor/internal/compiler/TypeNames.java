package dev.jsonsample.processor.internal.compiler;

import dev.jsonsample.internal.core.define.report.Anchor;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.define.report.Refusal;
import dev.jsonsample.internal.core.define.request.SampleRequest;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Keeps generated types from taking the name of the user's own types, or of each other. */
public final class TypeNames {
  private static final String SCHEMA_SUFFIX = "Schema";

  /** Of {@code java.lang}, what generated code uses and a type in its package would hide. */
  private static final Set<String> NEVER_HIDDEN =
      Set.of(
          "Boolean",
          "Byte",
          "Double",
          "Float",
          "Integer",
          "Long",
          "Object",
          "Override",
          "Short",
          "String",
          "SuppressWarnings");

  private final Elements elements;

  /** In lower case, since on many disks two names that differ only by case are one file. */
  private final Set<String> inThisCompilation = new HashSet<>();

  public TypeNames(Elements elements, Set<? extends Element> sources) {
    this.elements = elements;
    ElementFilter.typesIn(sources).forEach(type -> take(type.getQualifiedName().toString()));
  }

  /** Takes the names of a request's two types, or refuses it. */
  public void claim(SampleRequest request) {
    if (NEVER_HIDDEN.contains(request.name)) {
      throw clash(request.name, request);
    }
    String pojo = request.qualifiedName();
    boolean leftFromLastBuild = looksGenerated(pojo + SCHEMA_SUFFIX);
    for (String name : List.of(pojo, pojo + SCHEMA_SUFFIX)) {
      if (!take(name) || (!leftFromLastBuild && elements.getTypeElement(name) != null)) {
        throw clash(name, request);
      }
    }
  }

  private static Refusal clash(String name, SampleRequest request) {
    return new Refusal(Problem.TYPE_EXISTS, Anchor.of("name"), name, request.name);
  }

  private boolean take(String qualifiedName) {
    return inThisCompilation.add(qualifiedName.toLowerCase(Locale.ROOT));
  }

  /** A build without a clean has its own earlier output on the class path or source path. */
  private boolean looksGenerated(String schemaClass) {
    TypeElement type = elements.getTypeElement(schemaClass);
    return type != null
        && ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
            .map(field -> field.getSimpleName().toString())
            .toList()
            .containsAll(List.of("SCHEMA", "DDL", "COLUMNS"));
  }
}
