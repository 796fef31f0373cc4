package dev.jsonsample.processor.internal.java;

import static dev.jsonsample.processor.internal.java.Schemas.field;
import static dev.jsonsample.processor.internal.java.Schemas.keys;
import static dev.jsonsample.processor.internal.java.Schemas.model;
import static dev.jsonsample.processor.internal.java.Schemas.struct;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.define.SchemaReader;
import dev.jsonsample.internal.core.define.SchemaWriter;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PinnedNamesTest {
  /** Few and alike, so that most steps of growth bring a collision of some kind. */
  private static final List<String> KEYS =
      List.of("a", "A", "_a", "a_", "a_2", "A_2", "a2", "ab", "aB", "AB", "a_b", "b", "B", "event");

  @Test
  void aNewcomerTakesTheSuffix() {
    JavaModel after =
        grown(
            model(keys("status", "user_id")),
            keys("Status", "status", "userId", "user_id"),
            Map.of());

    assertThat(names(after))
        .containsEntry("status", "status status")
        .containsEntry("Status", "Status_2 status_2")
        .containsEntry("user_id", "user_id userId")
        .containsEntry("userId", "userId userId_2");
  }

  @Test
  void aClassKeepsItsNameAndConstantAgainstAShorterPath() {
    Field user = field("user", struct(field("name", new ArrayOf(keys("x")))));
    JavaModel after =
        grown(model(struct(user)), struct(user, field("user_name", keys("x"))), Map.of());

    assertThat(names(after))
        .containsEntry("class user.name[]", "UserName USER_NAME")
        .containsEntry("class user_name", "UserName_2 USER_NAME_2");
  }

  @Test
  void aFileRecordsOnlyWhatItsFieldsDoNotGive() {
    Struct colliding = keys("Q", "_id", "id", "q", "z");
    assertThat(model(colliding, Map.of("z", "last"), Map.of()).schemaFile())
        .isEqualTo(SchemaWriter.write(colliding));

    Struct file =
        SchemaReader.read(grown(model(keys("q", "z")), keys("Q", "q", "z"), Map.of()).schemaFile());
    assertThat(file.fields())
        .map(field -> Map.copyOf(field.rules().toMetadata()))
        .containsExactly(
            Map.of("jsonsample.name.column", "Q_2", "jsonsample.name.property", "q_2"),
            Map.of("jsonsample.name.column", "q", "jsonsample.name.property", "q"),
            Map.of());
    assertThat(file.fields()).allMatch(field -> field.anyReadingRule().isEmpty());
  }

  @Test
  void aNameThatAHintLeftFreeOutlastsTheHint() {
    Struct record = keys("userId", "user_id");
    JavaModel hinted = model(record, Map.of("userId", "legacyId"), Map.of());

    assertThat(names(grown(hinted, record, Map.of())))
        .containsEntry("user_id", "user_id userId")
        .containsEntry("userId", "userId userId_2");
  }

  @Test
  void aFileThatRecordsNoNamesIsReadWithTheHints() {
    Struct record = keys("userId", "user_id");
    SampleSchema schema = Schemas.schema(record, Map.of("userId", "legacyId"), Map.of());
    schema.baseline = record;

    assertThat(names(new JavaModel(schema))).containsEntry("user_id", "user_id userId");
  }

  static LongStream seeds() {
    return LongStream.range(0, 10);
  }

  /** The baseline is renewed after some steps only, and some new fields come with a hint. */
  @ParameterizedTest
  @MethodSource("seeds")
  void aSampleThatGrowsAtRandomRenamesNothing(long seed) {
    Random random = new Random(seed);
    for (int history = 0; history < 10; history++) {
      Map<String, String> hints = new HashMap<>();
      Struct record = keys("z");
      JavaModel committed = model(record);
      for (int step = 0; step < 25; step++) {
        record = (Struct) grow(FieldPath.ROOT, record, hints, random);
        JavaModel current = grown(committed, record, hints);

        assertThat(names(current)).containsAllEntriesOf(names(committed));
        assertThat(current.naming.unusablePins).isEmpty();
        assertThat(current.baselineNames.displacedByHints()).isEmpty();
        assertDistinct(current);
        committed = random.nextBoolean() ? current : committed;
      }
      Map<String, String> unhinted = names(committed);
      unhinted.keySet().removeAll(hints.keySet());
      assertThat(names(grown(committed, record, Map.of())))
          .as("after the hints are removed")
          .containsAllEntriesOf(unhinted);
    }
  }

  /** Adds a field somewhere in the type, in the sorted place that inference would give it. */
  private static Type grow(FieldPath path, Type type, Map<String, String> hints, Random random) {
    if (type instanceof ArrayOf array) {
      return new ArrayOf(grow(path.element(), array.element(), hints, random));
    }
    if (!(type instanceof Struct)) {
      return type;
    }
    Map<String, Field> fields = new TreeMap<>();
    type.fields().forEach(field -> fields.put(field.key(), field));
    String key = KEYS.get(random.nextInt(KEYS.size()));
    Field old = fields.get(key);
    if (old != null) {
      fields.put(key, old.withType(grow(path.child(key), old.type(), hints, random)));
    } else {
      List<Type> types = List.of(Scalar.STRING, keys("b"), new ArrayOf(keys("b")));
      fields.put(key, field(key, types.get(random.nextInt(types.size()))));
      if (random.nextInt(5) == 0) {
        hints.put(path.child(key).toString(), "hinted" + hints.size());
      }
    }
    return new Struct(List.copyOf(fields.values()));
  }

  private static void assertDistinct(JavaModel model) {
    assertThat(model.nestedClasses())
        .map(each -> each.name().toLowerCase(Locale.ROOT))
        .doesNotHaveDuplicates();
    assertThat(model.nestedClasses()).map(JavaClass::constant).doesNotHaveDuplicates();
    for (JavaClass struct : classes(model)) {
      assertThat(struct.properties()).map(JavaProperty::getter).doesNotHaveDuplicates();
      assertThat(struct.properties())
          .map(each -> each.column().toLowerCase(Locale.ROOT))
          .doesNotHaveDuplicates();
    }
  }

  /** The model of a record whose baseline is the schema file of an earlier model. */
  private static JavaModel grown(JavaModel earlier, Struct record, Map<String, String> hints) {
    SampleSchema schema = Schemas.schema(record, hints, Map.of());
    schema.baseline = SchemaReader.read(earlier.schemaFile());
    return new JavaModel(schema);
  }

  /** The column and property of each field, and the class and constant of each struct. */
  private static Map<String, String> names(JavaModel model) {
    Map<String, String> names = new HashMap<>();
    for (JavaClass struct : classes(model)) {
      names.put("class " + struct.path(), struct.name() + " " + struct.constant());
      struct
          .properties()
          .forEach(each -> names.put(each.path().toString(), each.column() + " " + each.name()));
    }
    return names;
  }

  private static List<JavaClass> classes(JavaModel model) {
    return Stream.concat(Stream.of(model.classAt(FieldPath.ROOT)), model.nestedClasses().stream())
        .toList();
  }
}
