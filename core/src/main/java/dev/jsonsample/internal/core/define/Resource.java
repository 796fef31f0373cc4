package dev.jsonsample.internal.core.define;

import java.io.IOException;
import java.io.InputStream;

/** The bytes of a sample or baseline file, which can be opened any number of times. */
@FunctionalInterface
public interface Resource {
  InputStream open() throws IOException;
}
