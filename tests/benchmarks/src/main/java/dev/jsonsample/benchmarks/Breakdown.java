package dev.jsonsample.benchmarks;

import dev.jsonsample.benchmarks.Comparison.Timing;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingFile;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/**
 * Splits the wall time of a read into parts that add up to it. Spark's task events give the time
 * outside tasks and that of idle cores. Java Flight Recorder times each read of a file, and its
 * stack samples share out the rest of the tasks' time.
 */
final class Breakdown extends SparkListener {
  private static final String SAMPLE = "jdk.ExecutionSample";
  private static final String FILE_READ = "jdk.FileRead";

  /** What a task does. The innermost frame whose class starts with one of these prefixes tells. */
  private enum Activity {
    READING("reading bytes", "org.apache.hadoop.fs."),
    WRITING("writing rows", "dev.jsonsample.internal.spark.row."),
    DECODING("decoding", "dev.jsonsample."),
    SPARK("Spark, above the scan", "org.apache.spark.sql.execution.");

    final String label;
    final String prefix;

    Activity(String label, String prefix) {
      this.label = label;
      this.prefix = prefix;
    }

    static Activity of(RecordedEvent sample) {
      for (RecordedFrame frame : sample.getStackTrace().getFrames()) {
        for (Activity activity : values()) {
          if (frame.getMethod().getType().getName().startsWith(activity.prefix)) {
            return activity;
          }
        }
      }
      return SPARK;
    }
  }

  private final Queue<SparkListenerTaskEnd> tasks = new ConcurrentLinkedQueue<>();
  private final Map<Activity, Integer> samples = new EnumMap<>(Activity.class);

  // Sums over the runs, in seconds. The time of tasks is divided by the number of cores.
  private double wall;
  private double whileTasksRun;
  private double inTasks;
  private double inCollector;
  private double inFileReads;

  private Breakdown() {}

  /** The mean time of the contender, followed by its parts. */
  static Comparison measure(String title, Contender contender, Workbench bench) throws Exception {
    Breakdown breakdown = new Breakdown();
    Path profile = bench.compiler().folder().resolve("breakdown.jfr");
    SparkContext spark = bench.spark().sparkContext();
    // Starting to record throws compiled code away, so the warming comes after it.
    try (Recording recording = new Recording()) {
      recording.enable(FILE_READ).withoutThreshold().withoutStackTrace();
      recording.enable(SAMPLE).withPeriod(Duration.ofMillis(2));
      recording.start();
      Comparison.warm(contender, bench.settings().warm());
      Instant start = Instant.now();
      for (int run = 0; run < bench.settings().runs(); run++) {
        breakdown.run(contender, spark);
      }
      recording.dump(profile);
      RecordingFile.readAllEvents(profile).stream()
          .filter(event -> event.getStartTime().isAfter(start))
          .forEach(breakdown::add);
    }
    List<Timing> timings = new ArrayList<>();
    breakdown
        .parts(contender.name())
        .forEach(
            (name, seconds) ->
                timings.add(
                    new Timing(name, contender.megabytes(), seconds / bench.settings().runs())));
    return new Comparison(title, timings, List.of());
  }

  @Override
  public void onTaskEnd(SparkListenerTaskEnd task) {
    tasks.add(task);
  }

  private void run(Contender contender, SparkContext spark) throws Exception {
    spark.listenerBus().waitUntilEmpty();
    spark.addSparkListener(this);
    wall += contender.seconds().call();
    spark.listenerBus().waitUntilEmpty();
    spark.removeSparkListener(this);
    LongSummaryStatistics moments = new LongSummaryStatistics();
    for (SparkListenerTaskEnd task = tasks.poll(); task != null; task = tasks.poll()) {
      moments.accept(task.taskInfo().launchTime());
      moments.accept(task.taskInfo().finishTime());
      inTasks += task.taskInfo().duration() / 1e3 / Benchmarks.THREADS;
      inCollector += task.taskMetrics().jvmGCTime() / 1e3 / Benchmarks.THREADS;
    }
    whileTasksRun += (moments.getMax() - moments.getMin()) / 1e3;
  }

  private void add(RecordedEvent event) {
    boolean isSample = event.getEventType().getName().equals(SAMPLE);
    RecordedThread thread = isSample ? event.getThread("sampledThread") : event.getThread();
    if (thread == null || !String.valueOf(thread.getJavaName()).startsWith("Executor task")) {
      return;
    }
    if (isSample) {
      samples.merge(Activity.of(event), 1, Integer::sum);
    } else {
      inFileReads += event.getDuration().toNanos() / 1e9 / Benchmarks.THREADS;
    }
  }

  private Map<String, Double> parts(String whole) {
    double perSample =
        (inTasks - inCollector - inFileReads)
            / Math.max(1, samples.values().stream().reduce(0, Integer::sum));
    Map<String, Double> parts = new LinkedHashMap<>();
    parts.put(whole, wall);
    parts.put("driver: planning", wall - whileTasksRun);
    for (Activity activity : Activity.values()) {
      double unsampled = activity == Activity.READING ? inFileReads : 0;
      parts.put(
          "tasks: " + activity.label, unsampled + perSample * samples.getOrDefault(activity, 0));
    }
    parts.put("tasks: garbage collection", inCollector);
    parts.put("idle cores", whileTasksRun - inTasks);
    return parts;
  }
}
