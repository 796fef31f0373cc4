package dev.jsonsample.internal.core.define;

import java.io.IOException;
import java.io.InputStream;

/** Bytes that can be read from their start any number of times. */
@FunctionalInterface
public interface Resource {
  InputStream open() throws IOException;
}
