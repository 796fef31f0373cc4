package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.Definitions.csv;
import static dev.jsonsample.internal.core.define.Definitions.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.SchemaNode;
import org.junit.jupiter.api.Test;

class KeepOrderTest {
  @Test
  void newFieldsComeLastAtEveryLevel() {
    Definitions before =
        json("{'m':{'k':{'y':1}},'rows':[{'n':1}]}").hints("path = 'm', type = 'MAP'");
    Definitions after =
        json("{'a':1,'b':1,'m':{'k':{'x':1,'y':1}},'rows':[{'id':1,'n':1}]}")
            .hints("path = 'm', type = 'MAP'")
            .baseline(before);

    assertThat(paths(after)).isEqualTo("a b m m[].x m[].y rows rows[].id rows[].n");
    assertThat(paths(after.keepOrder())).isEqualTo("m m[].y m[].x rows rows[].n rows[].id a b");
  }

  @Test
  void theOrderLastsThroughGenerationsOfBaseline() {
    Definitions second = json("{'b':1,'c':1}").baseline(json("{'c':1}")).keepOrder();

    assertThat(paths(json("{'a':1,'b':1,'c':1}").baseline(second).keepOrder())).isEqualTo("c b a");
  }

  @Test
  void outranksTheOrderOfAHintedStruct() {
    Definitions after = json("{'s':null}").hints("path = 's', type = 'STRUCT<a: LONG, b: LONG>'");

    assertThat(paths(after.baseline(json("{'s':{'b':1}}")).keepOrder())).isEqualTo("s s.b s.a");
  }

  @Test
  void columnsWithAHeaderKeepTheirOrder() {
    Definitions after =
        csv("id,city,name\n1,Oslo,Ann\n", true).baseline(csv("name,id\nAnn,1\n", true));

    assertThat(paths(after.keepOrder())).isEqualTo("name id city");
  }

  @Test
  void columnsWithNoHeaderMayGrowAtTheEnd() {
    Definitions after = csv("1,a,2\n", false).baseline(csv("1,a\n", false)).keepOrder();

    assertThat(after.only(Problem.BASELINE_EXTENDED)).contains("_c2 was added");
  }

  /** Putting {@code name} back in second place would make it read the cells of {@code city}. */
  @Test
  void columnsWithNoHeaderAreNeverReordered() {
    String id = "path = 'id', type = 'INT'";
    String name = "path = 'name', type = 'STRING'";
    String city = "path = 'city', type = 'STRING'";
    Definitions after =
        csv("", false)
            .hints(id, city, name)
            .baseline(csv("", false).hints(id, name, city))
            .keepOrder();

    assertThat(paths(after)).isEqualTo("id city name");
    assertThat(after.only(Problem.BASELINE_BROKEN))
        .contains("name moved to column 3 of files that have no header");
  }

  @Test
  void needsABaseline() {
    assertThat(json("{'a':1}").keepOrder().only(Problem.NO_BASELINE))
        .contains("keepOrder", "baseline = ");
  }

  private static String paths(Definitions definitions) {
    return SchemaNode.root(definitions.record()).preOrder().stream()
        .filter(node -> node.field() != null)
        .map(node -> node.path().toString())
        .collect(joining(" "));
  }
}
