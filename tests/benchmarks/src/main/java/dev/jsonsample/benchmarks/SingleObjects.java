package dev.jsonsample.benchmarks;

import com.alibaba.fastjson2.JSON;
import com.example.Event;
import com.example.demo.EventGenerator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A JMH benchmark of {@code fromJson} and {@code toJson}, beside Jackson databind and fastjson2 on
 * the same class. Each call takes the next of a megabyte of made-up events, as a {@code String}.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
// The system's first mapping of a page would be timed too, and is slow in a virtual machine.
@Fork(
    value = 1,
    jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 2, time = 1)
public class SingleObjects {
  private final ObjectMapper jackson =
      new ObjectMapper()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);
  private final ObjectReader reader = jackson.readerFor(Event.class);
  private final ObjectWriter writer = jackson.writerFor(Event.class);
  private List<String> texts = List.of();
  private List<Event> events = List.of();
  private int index;

  @Setup
  public void makeEvents() throws IOException {
    Path file = Files.createTempFile("events", ".jsonl");
    try {
      new EventGenerator().write(file, 1 << 20, percent -> {});
      texts = Files.readAllLines(file);
    } finally {
      Files.delete(file);
    }
    events = texts.stream().map(Event::fromJson).toList();
    checkThatAllAgree(texts.get(0), events.get(0));
  }

  private void checkThatAllAgree(String text, Event event) throws IOException {
    List<Event> results =
        List.of(
            reader.readValue(text, Event.class),
            JSON.parseObject(text, Event.class),
            Event.fromJson(event.toJson()),
            Event.fromJson(writer.writeValueAsString(event)),
            Event.fromJson(JSON.toJSONString(event)));
    if (!results.stream().allMatch(event::equals)) {
      throw new IllegalStateException("The libraries disagree: " + results);
    }
  }

  private int next() {
    index = index + 1 == texts.size() ? 0 : index + 1;
    return index;
  }

  @Benchmark
  public Event readJsonsample() {
    return Event.fromJson(texts.get(next()));
  }

  @Benchmark
  public Event readJackson() throws IOException {
    return reader.readValue(texts.get(next()));
  }

  @Benchmark
  public Event readFastjson2() {
    return JSON.parseObject(texts.get(next()), Event.class);
  }

  @Benchmark
  public String writeJsonsample() {
    return events.get(next()).toJson();
  }

  @Benchmark
  public String writeJackson() throws IOException {
    return writer.writeValueAsString(events.get(next()));
  }

  @Benchmark
  public String writeFastjson2() {
    return JSON.toJSONString(events.get(next()));
  }
}
