package dev.jsonsample.processor.internal.java;

import java.util.Set;
import java.util.function.Predicate;

/**
 * The names in generated records. They are those of the POJOs, with {@code _} after the few that a
 * record cannot have. Columns and the baseline keep the POJOs' names, so {@code records} moves
 * neither.
 */
final class RecordNames {
  /** The class inside each record. */
  static final String BUILDER = "Builder";

  private static final Set<String> NO_COMPONENT =
      Set.of(
          // Java forbids these.
          "clone",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait",
          // Each record has these methods.
          "builder",
          "toBuilder",
          "toJson",
          // An accessor would hide these static imports.
          "describeRecord",
          "hashOf",
          JsonMethodsEmitter.MAPPING,
          "readOnlyCopyOf",
          "sameValues");

  private RecordNames() {}

  /** The name of a property's component, its accessor and its method in the builder. */
  static String componentOf(JavaProperty property, JavaClass owner) {
    if (!NO_COMPONENT.contains(property.name())) {
      return property.name();
    }
    return firstFree(
        property.name(),
        name -> owner.properties().stream().anyMatch(other -> other.name().equals(name)));
  }

  /** The name of a nested record. Case is ignored, since each class needs a file of its own. */
  static String classOf(JavaClass struct, JavaModel model) {
    if (!struct.name().equalsIgnoreCase(BUILDER)) {
      return struct.name();
    }
    return firstFree(
        struct.name(),
        name ->
            name.equals(model.name())
                || model.nestedClasses().stream()
                    .anyMatch(other -> other.name().equalsIgnoreCase(name)));
  }

  private static String firstFree(String name, Predicate<String> isTaken) {
    return isTaken.test(name + "_") ? firstFree(name + "_", isTaken) : name + "_";
  }
}
