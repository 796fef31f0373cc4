package dev.jsonsample.processor.internal.compiler;

import dev.jsonsample.processor.internal.report.Anchor;
import dev.jsonsample.processor.internal.report.Problem;
import dev.jsonsample.processor.internal.report.Refusal;
import dev.jsonsample.processor.internal.request.SampleRequest;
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

  private final Elements elements;

  /** In lower case, since on many disks two names that differ only by case are one file. */
  private final Set<String> inThisCompilation = new HashSet<>();

  public TypeNames(Elements elements, Set<? extends Element> sources) {
    this.elements = elements;
    ElementFilter.typesIn(sources).forEach(type -> claim(type.getQualifiedName().toString()));
  }

  /** Takes the names of a request's two types, or refuses it. */
  public void claim(SampleRequest request) {
    String pojo = request.qualifiedName();
    boolean leftFromLastBuild = looksGenerated(pojo + SCHEMA_SUFFIX);
    for (String name : List.of(pojo, pojo + SCHEMA_SUFFIX)) {
      if (!claim(name) || (!leftFromLastBuild && elements.getTypeElement(name) != null)) {
        throw new Refusal(Problem.TYPE_EXISTS, Anchor.of("name"), name, request.name());
      }
    }
  }

  private boolean claim(String qualifiedName) {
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
