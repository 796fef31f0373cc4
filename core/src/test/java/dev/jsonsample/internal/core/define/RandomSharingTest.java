package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.Definitions.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Wildcards and shared classes on random samples. */
class RandomSharingTest {
  private static final List<String> KEYS = List.of("a", "b", "c");

  private static final List<String> SCALARS =
      List.of("null", "null", "1", "2.5", "'7'", "{}", "[]");
  private static final List<String> TYPES =
      List.of("STRING", "MAP", "DOUBLE", "STRUCT", "ARRAY", "STRUCT<a: STRING, b: MAP>");

  @Property(seed = "1", tries = 100)
  void sharedStructsHaveTheTypeOfOneStructWithAllTheirSamples(@ForAll Random random) {
    String one = object(random, 2);
    String other = object(random, 2);
    Struct shared =
        json("{'x':" + one + ",'y':[" + other + "]}")
            .hints("path = 'x', typeName = 'T'", "path = 'y', typeName = 'T'")
            .record();
    Type pooled = json("{'x':" + one + "} {'x':" + other + "}").record().fields().get(0).type();

    assertThat(shared.fields()).map(Field::type).containsExactly(pooled, new ArrayOf(pooled));
  }

  @Property(seed = "1", tries = 500)
  void anAcceptedSchemaHasOneTypeForEachNameAndReadsItsSample(@ForAll Random random) {
    String sample = (object(random, 3) + "\n" + object(random, 1)).replace('\'', '"');
    PlainAttributes attributes = new PlainAttributes().add("json", sample);
    StringBuilder description = new StringBuilder(sample);
    List<SchemaNode> nodes = SchemaNode.root(json(sample).record()).preOrder();
    for (int i = 1 + random.nextInt(3); i >= 0; i--) {
      SchemaNode node = nodes.get(1 + random.nextInt(nodes.size() - 1));
      String path = withWildcard(node.path().toString(), random);
      boolean names = random.nextInt(8) < (node.type().isContainer() ? 7 : 1);
      String value =
          names
              ? pick(random, List.of("T", "T", "U"))
              : pick(random, random.nextBoolean() ? TYPES : List.of("STRING"));
      boolean add = random.nextInt(12) == 0;
      attributes
          .addHint()
          .set("path", path)
          .set(names ? "typeName" : "type", value)
          .set("add", add);
      description.append("\n").append(List.of(path, value, add));
    }
    SampleRequest request = new SampleRequest("", "Event", /* csv= */ false, attributes);
    SampleSchema schema =
        SchemaDefinition.define(request, new Definitions(), "", new Diagnostics()).orElse(null);

    boolean shares = false;
    if (schema != null) {
      Map<String, Type> types = new HashMap<>();
      for (SchemaNode node : SchemaNode.root(schema.record).preOrder()) {
        String name = schema.typeNames.get(node.path());
        Type first = name == null ? null : types.putIfAbsent(name, node.type());
        if (first != null) {
          assertThat(node.type()).as("%s", description).isEqualTo(first);
          shares = true;
        }
      }
      assertThatCode(
              () -> assertThat(SampleReadsItselfTest.countRecords(sample, schema)).isEqualTo(2))
          .as("%s", description)
          .doesNotThrowAnyException();
    }
    Statistics.collect(shares);
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 3));
  }

  private static String withWildcard(String path, Random random) {
    return pick(
        random,
        List.of(path, path, path, "*" + path.substring(1), path.replaceFirst(".*\\.", "**.")));
  }

  private static String object(Random random, int depth) {
    List<String> keys = new ArrayList<>(KEYS);
    Collections.shuffle(keys, random);
    return keys.stream()
        .limit(1 + random.nextInt(3))
        .map(key -> "'" + key + "':" + value(random, depth - 1))
        .collect(joining(",", "{", "}"));
  }

  private static String value(Random random, int depth) {
    int kind = depth < 0 ? 0 : random.nextInt(6);
    return kind < 2
        ? pick(random, SCALARS)
        : kind == 2 ? "[" + object(random, depth) + "]" : object(random, depth);
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
