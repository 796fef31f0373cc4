package dev.jsonsample.processor.internal.apt;

import dev.jsonsample.internal.core.define.Anchor;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.Refusal;
import dev.jsonsample.internal.core.define.SampleRequest;
import dev.jsonsample.processor.internal.java.JavaModel;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Reports an error if a generated type would take a name that another type has or needs. */
final class TypeNames {
  private static final String SCHEMA_SUFFIX = "Schema";

  /** What generated code names with no import, and a type in its package would therefore hide. */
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
          "SuppressWarnings",
          "java");

  private final Elements elements;
  private final EarlierBuild earlierBuild;

  /** In lower case, since on many disks two names that differ only by case are one file. */
  private final Set<String> inThisCompilation = new HashSet<>();

  TypeNames(ProcessingEnvironment environment, Set<? extends Element> sources) {
    this.elements = environment.getElementUtils();
    this.earlierBuild = new EarlierBuild(environment, sources);
    ElementFilter.typesIn(sources).forEach(type -> take(type.getQualifiedName().toString()));
  }

  /** Takes the names of a request's two types, or refuses it. */
  void claim(SampleRequest request) {
    if (NEVER_HIDDEN.contains(request.name)
        || (request.records && request.name.equals("Builder"))) {
      throw clash(request, request.name, "it would hide a name that the generated code needs");
    }
    String pojo = request.qualifiedName();
    boolean generatedBefore = earlierBuild.hasSchemaClass(pojo + SCHEMA_SUFFIX);
    for (String name : List.of(pojo, pojo + SCHEMA_SUFFIX)) {
      if (!take(name) || (!generatedBefore && elements.getTypeElement(name) != null)) {
        throw clash(request, name, "a type of that name already exists");
      }
    }
    Optional<TypeElement> other =
        generatedBefore ? earlierBuild.otherOriginOf(request) : Optional.empty();
    if (other.isPresent()) {
      throw clash(request, pojo, other.get().getQualifiedName() + " already generates it");
    }
  }

  /**
   * Refuses a POJO with the name of a class inside its schema class, such as {@code Columns},
   * unless it has a package: only a qualified name gets past that class.
   */
  static void checkNotHidden(SampleRequest request, JavaModel model) {
    Set<String> nested = new HashSet<>(Set.of("Structs", "Columns"));
    model.nestedClasses().forEach(struct -> nested.add(struct.name() + "Columns"));
    if (request.packageName.isEmpty() && nested.contains(request.name)) {
      String hider = model.schemaName() + "." + request.name;
      String reason = "it has no package, so the generated class " + hider + " would hide it";
      throw clash(request, request.name, reason);
    }
  }

  private static Refusal clash(SampleRequest request, String name, String reason) {
    return new Refusal(Problem.TYPE_EXISTS, Anchor.of("name"), name, request.name, reason);
  }

  private boolean take(String qualifiedName) {
    return inThisCompilation.add(qualifiedName.toLowerCase(Locale.ROOT));
  }
}
