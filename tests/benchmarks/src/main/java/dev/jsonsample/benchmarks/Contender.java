package dev.jsonsample.benchmarks;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;

/**
 * One way to do a scenario's work.
 *
 * @param work what is timed, from building the query to its last row
 * @param answer named facts about the result, which are found apart from the timed runs. Contenders
 *     must agree on every fact that more than one of them states.
 */
record Contender(String name, Path input, Work work, Callable<Map<String, Long>> answer) {

  /** A query that runs to its end. */
  interface Work {
    void run() throws Exception;
  }

  /** A contender whose work is to find its answer. */
  static Contender answering(String name, Path input, Callable<Map<String, Long>> query) {
    return new Contender(name, input, query::call, query);
  }

  /** A contender that does another job than the rest, and so has no answer to compare. */
  static Contender withoutAnswer(String name, Path input, Work work) {
    return new Contender(name, input, work, Map::of);
  }
}
