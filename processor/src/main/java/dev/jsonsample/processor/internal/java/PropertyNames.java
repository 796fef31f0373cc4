package dev.jsonsample.processor.internal.java;

import static java.util.Comparator.comparing;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.processor.internal.java.NameScope.Wish;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Names the properties of one struct by their keys. */
final class PropertyNames {
  /** Names that generated classes use themselves. No key leads to one, but a hint could. */
  private static final Pattern RESERVED =
      Pattern.compile(
          "Class|String|SHAPE|serialVersionUID|serialPersistentFields|\\P{Ll}.*Columns");

  private PropertyNames() {}

  static List<JavaProperty> assign(
      FieldPath parent, Struct struct, Map<FieldPath, String> hints, NamingResults findings) {
    Map<String, String> renamedColumns = ColumnNames.ofCaseVariants(parent, struct, findings);
    Predicate<FieldPath> isCaseVariant = path -> renamedColumns.containsKey(path.key());

    NameScope scope = new NameScope("name", findings);
    List<Wish> wishes = new ArrayList<>();
    for (Field field : struct.fields()) {
      FieldPath path = parent.child(field.key());
      String hinted = hints.get(path);
      if (hinted == null
          || !scope.pin(path, hinted, PropertyNames::objectionTo, name -> wish(path, name))) {
        wishes.add(wish(path, Identifiers.legalize(NameWords.of(field.key()).lowerCamel())));
      }
    }
    // A case variant yields, so that its property has the suffix of its column. Of the others, a
    // key that is already spelled as the name keeps it.
    wishes.sort(
        comparing((Wish wish) -> isCaseVariant.test(wish.path()))
            .thenComparing(wish -> !wish.name().equals(wish.path().key())));
    scope.grantAll(wishes).stream()
        .filter(collision -> !isCaseVariant.test(collision.path()))
        .forEach(findings::add);

    List<JavaProperty> properties = new ArrayList<>();
    for (Field field : struct.fields()) {
      FieldPath path = parent.child(field.key());
      String column = renamedColumns.getOrDefault(field.key(), field.key());
      properties.add(new JavaProperty(path, field, scope.grantedTo(path).name(), column));
    }
    return properties;
  }

  /** {@code url} and {@code Url} are two fields, but would share {@code getUrl}. */
  private static Wish wish(FieldPath path, String name) {
    return new Wish(path, name, List.of(NameWords.capitalize(name)));
  }

  private static Optional<String> objectionTo(String name) {
    boolean reserved =
        RESERVED.matcher(name).matches()
            || Scalar.declarable().stream().anyMatch(scalar -> scalar.name().equals(name));
    return reserved ? Optional.of("the generated code needs that name itself") : Optional.empty();
  }
}
