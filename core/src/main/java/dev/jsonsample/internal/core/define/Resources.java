package dev.jsonsample.internal.core.define;

import java.util.Optional;

/** Finds sample and baseline files by the paths that an annotation gives. */
public interface Resources {
  Optional<Resource> find(String path);

  /** The places where {@link #find} looks for a path, for the message that it is in none. */
  String placesSearched(String path);

  /**
   * Whether the files are data, which no build will hold. They are then unzipped already, may be of
   * any size, and get no digest.
   */
  default boolean areData() {
    return false;
  }
}
