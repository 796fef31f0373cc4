package dev.jsonsample.internal.mapping;

import dev.jsonsample.internal.core.json.frame.Origin;

/** An input of {@code fromJson} or {@code readJson}, which have no options for errors to offer. */
interface PlainOrigin extends Origin {
  @Override
  default boolean takesOptions() {
    return false;
  }

  @Override
  default String encodingRemedy() {
    return "If the bytes are not UTF-8, convert them first.";
  }
}
