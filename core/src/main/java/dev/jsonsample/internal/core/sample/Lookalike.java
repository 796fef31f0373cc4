package dev.jsonsample.internal.core.sample;

import java.util.SplittableRandom;

/** Makes up values of one form, such as dates in one pattern. */
@FunctionalInterface
interface Lookalike {
  /**
   * One more value.
   *
   * @param extra how much longer or rarer than usual it should be, where the data has all the usual
   */
  String next(SplittableRandom random, int extra);
}
