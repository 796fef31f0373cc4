package dev.jsonsample.internal.cli;

import java.util.function.Supplier;

/** Ends a command with the exit code of an error. Its message is for the user, and is complete. */
final class CommandFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  CommandFailure(String message) {
    super(message);
  }

  /** Runs a step of core that throws, with a message for the user, if a value is not valid. */
  static <T> T unlessInvalid(Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException invalid) {
      throw new CommandFailure(FlagWording.of(String.valueOf(invalid.getMessage())));
    }
  }
}
