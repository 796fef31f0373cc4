package dev.jsonsample.internal.drift.summary;

import dev.jsonsample.internal.source.files.FileSplit;
import java.io.IOException;
import java.io.Serializable;

/** Goes through splits of one format. Each task gets a copy. */
public interface Inspector extends Serializable {
  /** Notes in an empty summary how the split differs from the schema. */
  void inspect(FileSplit split, Summary summary) throws IOException;

  /** What the positions of its examples count. */
  Example.Unit unit();
}
