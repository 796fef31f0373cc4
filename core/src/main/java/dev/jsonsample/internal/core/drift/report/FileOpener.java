package dev.jsonsample.internal.core.drift.report;

import java.io.IOException;
import java.io.InputStream;

/** Opens the files that a drift check has read. */
public interface FileOpener {
  /** The file from its first byte, decompressed if it is compressed. */
  InputStream open(String file) throws IOException;
}
