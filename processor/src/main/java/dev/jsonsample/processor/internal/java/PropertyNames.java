package dev.jsonsample.processor.internal.java;

import static java.util.Comparator.comparing;

import dev.jsonsample.internal.core.schema.ColumnNames;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.text.NameWords;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Derives the column names and Java property names of a struct's fields from their keys. */
final class PropertyNames {
  /** Names that generated classes use themselves. No key leads to one, but a hint could. */
  private static final Pattern RESERVED =
      Pattern.compile(
          "Class|String|SHAPE|serialVersionUID|serialPersistentFields|\\P{Ll}.*Columns");

  private PropertyNames() {}

  static void assign(List<FieldPath> fields, Naming naming) {
    List<Name> columns = fields.stream().map(PropertyNames::column).toList();
    naming.columnCollisions.addAll(new NameScope(NameKind.COLUMN, columns, naming).takeRest());

    NameScope scope =
        new NameScope(
            NameKind.PROPERTY, fields.stream().map(PropertyNames::byDefault).toList(), naming);
    scope.takeHinted(PropertyNames::objectionTo, PropertyNames::property);
    // A key whose column has a suffix goes last, so that its property gets one too. Of the others,
    // a key that is already spelled as the name keeps it.
    scope.prefer(
        comparing((Name name) -> naming.renamesColumn(name.path()))
            .thenComparing(name -> !name.text().equals(name.path().key())));
    scope.takeRest().stream()
        .filter(collision -> !naming.renamesColumn(collision.key().path()))
        .forEach(naming.collisions::add);
  }

  private static Name column(FieldPath path) {
    return new Name(path, path.key(), ColumnNames.spellingsOf(path.key()));
  }

  private static Name byDefault(FieldPath path) {
    return property(path, Identifiers.legalize(NameWords.of(path.key()).lowerCamel()));
  }

  /** {@code url} and {@code Url} are two fields, but would share {@code getUrl}. */
  private static Name property(FieldPath path, String name) {
    return new Name(path, name, List.of(NameWords.capitalize(name)));
  }

  private static Optional<String> objectionTo(String name) {
    boolean reserved =
        RESERVED.matcher(name).matches()
            || Scalar.declarable().stream()
                .anyMatch(scalar -> scalar != Scalar.VARIANT && scalar.name().equals(name));
    return reserved ? Optional.of("the generated code needs that name itself") : Optional.empty();
  }
}
