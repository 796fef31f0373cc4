package com.example.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;

/** Makes up client events in the shape of {@code samples/event.json}, the same ones every run. */
public final class EventGenerator {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int USERS = 20_000;
  private static final long FIRST_SECOND = Instant.parse("2026-01-01T00:00:00Z").getEpochSecond();
  private static final int SECONDS = 1_000_000;

  /** Country, province and provider, which half of the clients withhold. */
  private static final List<List<String>> PLACES =
      List.of(List.of("Österreich", "Kärnten", "Alpennetz"), List.of("日本", "北海道", "北電信"));

  private static final List<String> NO_PLACE = List.of("", "", "");
  private static final List<String> KEYS = List.of("page", "session", "from", "price", "q", "AB");
  private static final List<String> TEXTS =
      List.of("basket", "none", "https://example.org/p?id=7", "a \"gift\"\n", "検索");

  private final SplittableRandom random = new SplittableRandom(1);

  /** Writes at least so many bytes of JSON Lines, and reports each tenth as a percentage. */
  public void write(Path file, long bytes, IntConsumer progress) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      long written = 0;
      for (int percent = 10; percent <= 100; percent += 10) {
        while (written * 100 < bytes * percent) {
          byte[] line = JSON.writeValueAsBytes(next());
          out.write(line);
          out.write('\n');
          written += line.length + 1;
        }
        progress.accept(percent);
      }
    }
  }

  ObjectNode next() {
    String channel = hex(7, random.nextInt(200));
    int node = random.nextInt(32);
    List<String> place = random.nextBoolean() ? oneOf(PLACES) : NO_PLACE;

    ObjectNode event = JSON.createObjectNode();
    event.put("version", 1).put("channel", "store-android-" + channel).put("eventId", randomHex(2));
    ArrayNode otherIds = event.putArray("otherIds");
    if (random.nextInt(10) == 0) {
      otherIds.add(randomHex(10));
    }
    event
        .put("timestamp", randomSecond())
        .put("node", "n" + node)
        .put("nodeIp", "192.0.2." + node)
        .put("clientIp", "203.0.113." + random.nextInt(256))
        .put("clientCountry", place.get(0))
        .put("clientProvince", place.get(1))
        .put("clientIsp", place.get(2));
    fillMessage(event.putObject("msg"), channel);
    return event;
  }

  private void fillMessage(ObjectNode message, String channel) {
    byte[] user = ("user" + random.nextInt(USERS)).getBytes(UTF_8);
    message
        .putObject("id")
        .put("wwId", randomHex(11))
        .put("userId", Base64.getEncoder().encodeToString(user))
        .put("serviceId", String.valueOf(random.nextInt(100, 120)))
        .put("stat", random.nextInt(8))
        .putObject("credit")
        .put("start", "2025-11-01T00:00:00Z");
    message.put("wwId", randomHex(4)).put("type", random.nextInt(6));
    message
        .putObject("version")
        .put("version", "4." + random.nextInt(12) + "." + random.nextInt(9))
        .put("channel", channel);

    int count = oneOf(List.of(1, 1, 1, 2, 3));
    ArrayNode actions = message.put("eventNum", count).putArray("events");
    for (int i = 0; i < count; i++) {
      fillAction(actions.addObject());
    }
  }

  private void fillAction(ObjectNode action) {
    int count = random.nextInt(1, 4);
    ArrayNode parameters =
        action
            .put("id", "screen_opened_" + random.nextInt(40))
            .put("time", Instant.ofEpochSecond(randomSecond()).toString())
            .put("parasNum", count)
            .putArray("paras");
    for (int i = 0; i < count; i++) {
      String value =
          random.nextInt(5) < 2 ? oneOf(TEXTS) : String.valueOf(random.nextInt(1_000_000_000));
      parameters.addObject().put("key", oneOf(KEYS)).put("value", value);
    }
  }

  private long randomSecond() {
    return FIRST_SECOND + random.nextInt(SECONDS);
  }

  private <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String randomHex(int digits) {
    return hex(digits, random.nextLong(1L << (4 * digits)));
  }

  private static String hex(int digits, long value) {
    String text = Long.toHexString(value);
    return "0".repeat(digits - text.length()) + text;
  }
}
