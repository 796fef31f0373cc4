package dev.jsonsample.compatibility;

import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.core.domain.JavaModifier.STATIC;
import static java.util.stream.Collectors.toList;

import com.tngtech.archunit.core.domain.JavaAnnotation;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.jsonsample.TypedReader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The members that classes offer and those that classes use, as one line of text for each. */
final class Signatures {
  private Signatures() {}

  /** The public members of the runtime that is on the class path. */
  static List<String> ofRuntime() {
    return declaredIn(
        new ClassFileImporter()
            .withImportOption(location -> !location.contains("/internal/"))
            .importUrl(TypedReader.class.getProtectionDomain().getCodeSource().getLocation()));
  }

  /** The program's only public classes, beside {@code Program}, are the generated ones. */
  static List<JavaClass> generatedIn(Path classFolder) {
    return new ClassFileImporter()
        .importPath(classFolder).stream()
            .filter(type -> !type.getSimpleName().equals("Program"))
            .collect(toList());
  }

  static List<String> declaredIn(Collection<JavaClass> types) {
    return types.stream()
        .filter(Signatures::isVisible)
        .flatMap(type -> type.getMembers().stream())
        .filter(Signatures::isVisible)
        .map(Signatures::of)
        .sorted()
        .collect(toList());
  }

  /** The members that these classes call or read, and the annotation attributes that they set. */
  static Set<String> usedBy(Collection<JavaClass> types) {
    Set<String> used = new TreeSet<>();
    for (JavaClass type : types) {
      type.getAccessesFromSelf()
          .forEach(
              access -> access.getTarget().resolveMember().ifPresent(each -> used.add(of(each))));
      type.getAnnotations().forEach(annotation -> addAttributes(annotation, used));
    }
    return used;
  }

  private static void addAttributes(Object value, Set<String> used) {
    if (value instanceof Object[]) {
      for (Object element : (Object[]) value) {
        addAttributes(element, used);
      }
    } else if (value instanceof JavaAnnotation) {
      JavaAnnotation<?> annotation = (JavaAnnotation<?>) value;
      for (JavaCodeUnit attribute : annotation.getRawType().getMethods()) {
        if (annotation.hasExplicitlyDeclaredProperty(attribute.getName())) {
          used.add(of(attribute));
          addAttributes(annotation.getExplicitlyDeclaredProperty(attribute.getName()), used);
        }
      }
    }
  }

  /** All that the JVM links by. Type arguments are checked by compiling the program. */
  private static String of(JavaMember member) {
    JavaClass type =
        member instanceof JavaField
            ? ((JavaField) member).getRawType()
            : ((JavaCodeUnit) member).getRawReturnType();
    String modifier = member.getModifiers().contains(STATIC) ? "static " : "";
    return member.getFullName() + ": " + modifier + type.getName();
  }

  private static boolean isVisible(HasModifiers element) {
    return element.getModifiers().contains(PUBLIC) || element.getModifiers().contains(PROTECTED);
  }
}
