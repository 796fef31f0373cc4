package dev.jsonsample.internal.mapping;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.ReadProblem;

/** Turns core's failures into those that users see. */
public final class Failures {
  private Failures() {}

  public static BadRecordException of(ReadException failure) {
    ReadProblem problem = failure.problem();
    return new BadRecordException(
        problem.message(), problem.file(), problem.offset(), problem.path());
  }
}
