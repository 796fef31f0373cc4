package dev.jsonsample.internal.spark;

import dev.jsonsample.internal.core.read.ReadCounts;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.EnumMap;
import java.util.function.ToLongFunction;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkContext$;
import org.apache.spark.TaskContext;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.TaskCompletionListener;
import scala.Option;

/**
 * Reports the {@link ReadCounts} of one read's tasks as named accumulators, which the Spark UI
 * shows for each stage and a listener gets with each task. The names are public API.
 *
 * <p>A {@code Column} belongs to no session, so the accumulators are registered only when this
 * object is first serialized for a task. The query's plan holds it, and so keeps them alive.
 */
public final class ReadAccumulators implements Serializable {
  private static final long serialVersionUID = 1;

  private enum Counter {
    READ("records read", counts -> counts.read),
    PASSED_OVER("records passed over", counts -> counts.passedOver),
    DROPPED("records dropped", counts -> counts.dropped),
    RESCUED("records rescued", counts -> counts.rescued),
    WITH_PROBLEMS("records with problems", counts -> counts.withProblems);

    final String label;

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas have no state.
    final ToLongFunction<ReadCounts> value;

    Counter(String label, ToLongFunction<ReadCounts> value) {
      this.label = "jsonsample " + label;
      this.value = value;
    }
  }

  private final EnumMap<Counter, LongAccumulator> accumulators = new EnumMap<>(Counter.class);

  /**
   * New counts, which are added to the accumulators when the current task ends, if there is one.
   */
  public ReadCounts forTask() {
    ReadCounts counts = new ReadCounts();
    TaskContext task = TaskContext.get();
    if (task != null) {
      task.addTaskCompletionListener((TaskCompletionListener) finished -> add(counts));
    }
    return counts;
  }

  private void add(ReadCounts counts) {
    accumulators.forEach((counter, sum) -> sum.add(counter.value.applyAsLong(counts)));
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    registerOnce();
    out.defaultWriteObject();
  }

  private synchronized void registerOnce() {
    Option<SparkContext> context = SparkContext$.MODULE$.getActive();
    if (accumulators.isEmpty() && context.isDefined()) {
      for (Counter counter : Counter.values()) {
        accumulators.put(counter, context.get().longAccumulator(counter.label));
      }
    }
  }
}
