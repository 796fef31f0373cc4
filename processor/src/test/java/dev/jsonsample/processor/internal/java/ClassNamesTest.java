package dev.jsonsample.processor.internal.java;

import static dev.jsonsample.processor.internal.java.Schemas.field;
import static dev.jsonsample.processor.internal.java.Schemas.keys;
import static dev.jsonsample.processor.internal.java.Schemas.model;
import static dev.jsonsample.processor.internal.java.Schemas.struct;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.NameWords;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassNamesTest {
  private static final Struct LEAF = keys("x");

  @Test
  void namesAStructByItsPathThroughArraysAndMaps() {
    Struct order =
        struct(field("line_items", new ArrayOf(struct(field("byTag", new MapOf(LEAF))))));

    assertThat(names(model(struct(field("order", order), field("3d", LEAF)))))
        .containsExactly(
            "Order ORDER",
            "OrderLineItems ORDER_LINE_ITEMS",
            "OrderLineItemsByTag ORDER_LINE_ITEMS_BY_TAG",
            "_3d _3D");
  }

  @Test
  void avoidsTheNameOfTheOuterClass() {
    assertThat(names(model(struct(field("event", LEAF))))).containsExactly("Event_ EVENT");
  }

  @Test
  void keepsClassesApartOnADiskThatIgnoresCase() {
    JavaModel model =
        model(struct(field("user", struct(field("name", LEAF))), field("username", LEAF)));

    assertThat(names(model))
        .containsExactly("User USER", "UserName_2 USER_NAME_2", "Username USERNAME");
    assertThat(model.naming.collisions)
        .map(each -> each.key().path() + " " + each.given())
        .containsExactly("user.name UserName_2");
  }

  @Test
  void aHintRenamesOneClassAndItsConstant() {
    Struct record = struct(field("a", new ArrayOf(struct(field("b", LEAF)))));

    assertThat(names(model(record, Map.of(), Map.of("a[]", "LineItem"))))
        .containsExactly("LineItem LINE_ITEM", "AB A_B");
  }

  @Test
  void equalStructsWithOneNameAreOneClassAndSoAreThoseInside() {
    Struct user = struct(field("plan", LEAF));
    Struct record = struct(field("a", user), field("b", new ArrayOf(user)));
    JavaModel model = model(record, Map.of(), Map.of("a", "User", "b[]", "User"));

    assertThat(names(model)).containsExactly("User USER", "UserPlan USER_PLAN");
    assertThat(model.nestedClasses().get(1).paths())
        .map(Object::toString)
        .containsExactly("a.plan", "b[].plan");
    assertThat(model.naming.unusableHints).isEmpty();
  }

  @Test
  void structsThatDifferCannotShareAName() {
    Struct record = struct(field("a", LEAF), field("b", keys("y")));

    assertThat(model(record, Map.of(), Map.of("a", "User", "b", "User")).naming.unusableHints)
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Event", "java", "A.B", "TAKEN"})
  void reportsAHintThatCannotBeUsed(String name) {
    Struct record = struct(field("a", LEAF), field("b", LEAF));
    JavaModel model = model(record, Map.of(), Map.of("a", "Taken", "b", name));

    assertThat(model.naming.unusableHints).map(Naming.UnusableName::name).containsExactly(name);
  }

  @Test
  void capsTheNamesOfDeepPaths() {
    Struct record = LEAF;
    for (int level = 0; level < 63; level++) {
      record = struct(field("a_rather_long_key_at_each_level", record));
    }
    JavaModel model = model(record);

    assertThat(model.nestedClasses()).allMatch(c -> c.name().length() <= NameWords.MAX_LENGTH);
    assertThat(model.naming.collisions).isEmpty();
  }

  private static List<String> names(JavaModel model) {
    return model.nestedClasses().stream().map(c -> c.name() + " " + c.constant()).toList();
  }
}
