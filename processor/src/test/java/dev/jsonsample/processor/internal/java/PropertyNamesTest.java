package dev.jsonsample.processor.internal.java;

import static dev.jsonsample.processor.internal.java.Schemas.keys;
import static dev.jsonsample.processor.internal.java.Schemas.model;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.NameWords;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.SourceVersion;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PropertyNamesTest {
  @ParameterizedTest
  @CsvSource({
    "created_at, createdAt",
    "eventID, eventId",
    "ARN, arn",
    "HTTPServer, httpServer",
    "userIDs, userIds",
    "S3Bucket, s3Bucket",
    "ipv4_address, ipv4Address",
    "MD5SUM, md5Sum",
    "x-request-id, xRequestId",
    "Unit Price (USD), unitPriceUsd",
    "@timestamp, timestamp",
    "2fa, _2fa",
    "public, public_",
    "NULL, null_",
    "Class, class_",
    "hashCode, hashCode",
    "'', empty",
    "_, lowLine",
    "$, dollarSign",
    "Größe, grosse",
    "prénom, prenom",
    "名前, u540dU524d",
    "😀, u1f600"
  })
  void spellsAKeyInLowerCamelCase(String key, String name) {
    assertThat(names(model(keys(key)))).isEqualTo(Map.of(key, name));
  }

  @Test
  void keepsVeryLongKeysShortAndApart() {
    String stem = "word_".repeat(200);
    JavaModel model = model(keys(stem + "a", stem + "b"));

    assertThat(names(model).values()).allMatch(name -> name.length() == NameWords.MAX_LENGTH);
    assertThat(model.naming.collisions).isEmpty();
  }

  @Test
  void leavesANameToTheKeyThatIsSpelledSo() {
    JavaModel model = model(keys("_id", "id", "id2"));

    assertThat(names(model)).isEqualTo(Map.of("_id", "id_2", "id", "id", "id2", "id2"));
    assertThat(model.naming.collisions)
        .map(each -> each.key().path() + " " + each.given())
        .containsExactly("_id id_2");
  }

  @Test
  void aPinningHintSettlesTheCollision() {
    JavaModel model = model(keys("_id", "id"), Map.of("_id", "id_2"), Map.of());

    assertThat(names(model)).isEqualTo(Map.of("_id", "id_2", "id", "id"));
    assertThat(model.naming.collisions).isEmpty();
  }

  @Test
  void givesACaseVariantAColumnThatNoKeyHas() {
    JavaModel model = model(keys("AB", "Ab", "ab", "ab_2"));

    assertThat(byKey(model, JavaProperty::column))
        .isEqualTo(Map.of("AB", "AB", "Ab", "Ab_3", "ab", "ab_4", "ab_2", "ab_2"));
    assertThat(model.naming.columnCollisions)
        .map(Naming.Collision::given)
        .containsExactly("Ab_3", "ab_4");
    assertThat(model.naming.collisions).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"int", "two words", "9lives", "a$b", "Class", "SHAPE", "DATE", "Taken"})
  void reportsAHintThatCannotBeUsed(String name) {
    JavaModel model = model(keys("a", "b"), Map.of("a", "taken", "b", name), Map.of());

    assertThat(model.naming.unusableHints).map(Naming.UnusableName::name).containsExactly(name);
    assertThat(names(model)).containsEntry("b", "b");
  }

  @Property(seed = "1", tries = 300)
  void anyKeysGetDistinctIdentifiers(
      @ForAll @Size(max = 20) Set<@StringLength(max = 4) String> keys) {
    JavaModel model = model(keys(keys.toArray(String[]::new)));

    assertThat(names(model).values())
        .allMatch(SourceVersion::isName)
        .allMatch(n -> n.matches("\\w+"));
    assertThat(byKey(model, JavaProperty::getter).values()).doesNotHaveDuplicates();
  }

  @Property(seed = "2", tries = 500)
  void aNewKeyRenamesNothingInSilence(
      @ForAll @Size(max = 8)
          Set<@Chars({'a', 'A', 'b', '_', '2'}) @StringLength(max = 3) String> keys,
      @ForAll @Chars({'a', 'A', 'b', '_', '2'}) @StringLength(max = 3) String added) {
    Set<String> grown = new HashSet<>(keys);
    grown.add(added);
    JavaModel after = model(keys(grown.toArray(String[]::new)));
    Set<String> reported = new HashSet<>();
    after.naming.collisions.forEach(collision -> reported.add(collision.key().path().key()));
    after.naming.columnCollisions.forEach(variant -> reported.add(variant.key().path().key()));

    Map<String, String> unreported = names(model(keys(keys.toArray(String[]::new))));
    unreported.keySet().removeAll(reported);
    assertThat(names(after)).containsAllEntriesOf(unreported);
  }

  private static Map<String, String> names(JavaModel model) {
    return byKey(model, JavaProperty::name);
  }

  private static Map<String, String> byKey(JavaModel model, Function<JavaProperty, String> value) {
    return model.classAt(FieldPath.ROOT).properties().stream()
        .collect(toMap(property -> property.field().key(), value));
  }
}
