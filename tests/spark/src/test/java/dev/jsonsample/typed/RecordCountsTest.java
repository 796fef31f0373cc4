package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.lines;
import static dev.jsonsample.typed.Rows.write;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.jsonsample.TypedReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;
import org.apache.spark.status.api.v1.AccumulableInfo;
import org.apache.spark.util.JsonProtocol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scala.collection.Iterator;

/** The counts of a read's records, as a listener and the Spark UI get them. */
class RecordCountsTest {
  private static final String PREFIX = "jsonsample records ";

  // Each has a sound refund, three records of another kind, a misfit and a malformed one.
  private static final String[] JSON = {
    "{\"refund\":true,\"cents\":1}",
    "{\"refund\":false}",
    "{\"refund\":false,\"cents\":\"x\"}",
    "{\"cents\":2}",
    "{\"refund\":true,\"cents\":\"x\"}",
    "{\"refund\":"
  };
  private static final String[] CSV = {
    "refund,cents", "true,1", "false,", "false,x", ",2", "true,x", "true,1,2"
  };

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "DROPMALFORMED, dropped",
    "PERMISSIVE, with problems",
    "rescuing, rescued",
    "checked, with problems"
  })
  void everyRouteCountsWhatBecomesOfItsRecords(String mode, String fate) throws Exception {
    TypedReader<?> reader = inMode(RefundSchema.reader(spark()), mode);
    String json = write(folder.resolve("a.json"), String.join("\n", JSON));
    String csv = write(folder.resolve("a.csv"), String.join("\n", CSV));
    Dataset<String> texts = spark().read().textFile(json);
    Map<String, Dataset<?>> routes =
        Map.of(
            "JSON file", reader.json(json),
            "CSV file", reader.csv(csv),
            "JSON texts", reader.json(texts),
            "CSV lines", reader.csv(lines(CSV)),
            "column", texts.select(reader.fromJson(col("value"))));

    for (Map.Entry<String, Dataset<?>> route : routes.entrySet()) {
      assertThat(countsOf(route.getValue()::collect).ofTasks())
          .as(route.getKey())
          .isEqualTo(Map.of("read", 6L, "passed over", 3L, fate, 2L));
    }
  }

  @Test
  void linesThatGoToSparksParserAreCountedOnce() throws Exception {
    String json = write(folder.resolve("a.json"), String.join("\n", JSON) + "\n{'cents':3}");
    Dataset<?> read =
        spark()
            .read()
            .format("jsonsample")
            .schema("cents BIGINT")
            .option("mode", "DROPMALFORMED")
            .load(json);

    assertThat(countsOf(read::collect).ofTasks()).isEqualTo(Map.of("read", 7L, "dropped", 3L));
  }

  @Test
  void aValueOfSeveralRecordsCountsAsOne() throws Exception {
    Dataset<String> texts = spark().read().textFile(write(folder.resolve("a"), JSON[0] + JSON[0]));
    TypedReader<?> reader = RefundSchema.reader(spark());

    assertThat(countsOf(texts.select(reader.checked().fromJson(col("value")))::collect).ofTasks())
        .isEqualTo(Map.of("read", 1L, "with problems", 1L));
    assertThat(countsOf(texts.select(reader.rescuing().fromJson(col("value")))::collect).ofTasks())
        .isEqualTo(Map.of("read", 1L, "rescued", 1L));
  }

  @Test
  void theUiShowsTheSumOfAllSplitsWhateverAFilterKeeps() throws Exception {
    String json = write(folder.resolve("a.json"), (String.join("\n", JSON) + "\n").repeat(400));
    SparkSession smallSplits = spark().newSession();
    smallSplits.conf().set("spark.sql.files.maxPartitionBytes", 20_011);
    Dataset<?> read = inMode(RefundSchema.reader(smallSplits), "DROPMALFORMED").load(json);
    Recorder counts = countsOf(read.where("cents > 1")::collect);

    assertThat(counts.tasks).hasSizeGreaterThan(2);
    assertThat(counts.inUi())
        .isEqualTo(Map.of("read", 2400L, "passed over", 1200L, "dropped", 800L))
        .isEqualTo(counts.ofTasks());
  }

  @Test
  void aStreamsTasksEachReportTheirOwnRecords() throws Exception {
    write(folder.resolve("in/a"), String.join("\n", JSON));
    write(folder.resolve("in/b"), String.join("\n", JSON));
    Dataset<?> stream =
        spark()
            .readStream()
            .option("maxFilesPerTrigger", 1)
            .text(folder + "/in")
            .select(RefundSchema.reader(spark()).checked().fromJson(col("value")));
    Recorder counts =
        countsOf(
            () ->
                stream
                    .writeStream()
                    .format("noop")
                    .option("checkpointLocation", folder + "/checkpoint")
                    .trigger(Trigger.AvailableNow())
                    .start()
                    .awaitTermination(Integer.MAX_VALUE));

    assertThat(counts.ofTasks())
        .isEqualTo(Map.of("read", 12L, "passed over", 6L, "with problems", 4L));
  }

  private static TypedReader<?> inMode(TypedReader<?> reader, String mode) {
    switch (mode) {
      case "rescuing":
        return reader.rescuing();
      case "checked":
        return reader.checked();
      default:
        return reader.option("mode", mode);
    }
  }

  private static Recorder countsOf(Callable<?> query) throws Exception {
    SparkContext context = spark().sparkContext();
    Recorder recorder = new Recorder();
    context.listenerBus().waitUntilEmpty();
    context.addSparkListener(recorder);
    try {
      query.call();
      context.listenerBus().waitUntilEmpty();
    } finally {
      context.removeSparkListener(recorder);
    }
    return recorder;
  }

  /** Its maps have the counts that are not zero, by their names after the prefix. */
  private static final class Recorder extends SparkListener {
    final List<SparkListenerTaskEnd> tasks = new CopyOnWriteArrayList<>();

    @Override
    public void onTaskEnd(SparkListenerTaskEnd end) {
      tasks.add(end);
    }

    /** Reads the events as the event log has them, which is the same in each Scala version. */
    Map<String, Long> ofTasks() throws Exception {
      Map<String, Long> counts = new TreeMap<>();
      for (SparkListenerTaskEnd task : tasks) {
        JsonNode event = new ObjectMapper().readTree(JsonProtocol.sparkEventToJsonString(task));
        for (JsonNode accumulator : event.at("/Task Info/Accumulables")) {
          add(counts, accumulator.path("Name").asText(), accumulator.path("Update").asText());
        }
      }
      return counts;
    }

    /** From the store behind the page of the first task's stage. */
    Map<String, Long> inUi() {
      Map<String, Long> counts = new TreeMap<>();
      Iterator<AccumulableInfo> shown =
          spark()
              .sparkContext()
              .statusStore()
              .lastStageAttempt(tasks.get(0).stageId())
              .accumulatorUpdates()
              .iterator();
      while (shown.hasNext()) {
        AccumulableInfo accumulator = shown.next();
        add(counts, accumulator.name(), accumulator.value());
      }
      return counts;
    }

    private static void add(Map<String, Long> counts, String name, String value) {
      if (name.startsWith(PREFIX) && !value.equals("0")) {
        counts.merge(name.substring(PREFIX.length()), Long.valueOf(value), Long::sum);
      }
    }
  }
}
