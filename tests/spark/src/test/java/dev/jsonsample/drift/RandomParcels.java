package dev.jsonsample.drift;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Records of {@link ParcelSample}, in which any place may have an odd value or a new key. */
final class RandomParcels {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  /** Most of them could be taken for part of a path. */
  private static final List<String> KEYS =
      List.of("extra", "ID", "a.b", "x[0]", "`", "", "$malformed", "_rescued", "ü\"\n");

  private final Random random;

  RandomParcels(Random random) {
    this.random = random;
  }

  ObjectNode next() {
    ObjectNode parcel = object();
    put(parcel, "id", this::integer);
    put(parcel, "kg", () -> NODES.numberNode(random.nextInt(400) / 8.0));
    put(parcel, "note", this::text);
    put(parcel, "to", () -> put(put(object(), "city", this::text), "floor", this::integer));
    put(parcel, "scans", () -> array(() -> orOdd(() -> put(object(), "depot", this::integer))));
    put(
        parcel,
        "fees",
        () -> put(put(NODES.objectNode(), key(), this::integer), "toll", this::integer));
    return parcel;
  }

  private ObjectNode object() {
    ObjectNode object = NODES.objectNode();
    return random.nextInt(8) == 0 ? object.set(key(), any(2)) : object;
  }

  private ObjectNode put(ObjectNode object, String key, Supplier<JsonNode> fitting) {
    return random.nextInt(8) == 0 ? object : object.set(key, orOdd(fitting));
  }

  private JsonNode orOdd(Supplier<JsonNode> fitting) {
    return random.nextInt(12) == 0 ? any(2) : fitting.get();
  }

  private ArrayNode array(Supplier<JsonNode> element) {
    ArrayNode array = NODES.arrayNode();
    for (int left = random.nextInt(4); left > 0; left--) {
      array.add(element.get());
    }
    return array;
  }

  private JsonNode any(int levels) {
    switch (random.nextInt(levels == 0 ? 6 : 8)) {
      case 0:
        return NODES.nullNode();
      case 1:
        return NODES.booleanNode(random.nextBoolean());
      case 2:
        return integer();
      case 3:
        return NODES.numberNode(random.nextInt(100) + 0.25);
      case 4:
        return NODES.numberNode(BigInteger.TWO.pow(64 + random.nextInt(80)));
      case 5:
        return text();
      case 6:
        return array(() -> any(levels - 1));
      default:
        return NODES.objectNode().set(key(), any(levels - 1));
    }
  }

  private JsonNode integer() {
    return NODES.numberNode(random.nextInt(2_000) - 1_000);
  }

  private JsonNode text() {
    return NODES.textNode(key());
  }

  private String key() {
    return KEYS.get(random.nextInt(KEYS.size()));
  }
}
