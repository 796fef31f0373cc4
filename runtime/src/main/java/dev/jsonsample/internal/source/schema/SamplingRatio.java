package dev.jsonsample.internal.source.schema;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.files.FileSplit;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.apache.hadoop.fs.FileStatus;

/**
 * Chooses the share of the data that inference reads, the same on every run. Spark picks lines at
 * random, which saves no reading. This takes some of the small files, and the start of each split
 * of the others.
 */
public final class SamplingRatio implements Serializable {
  static final String OPTION = "samplingRatio";

  private static final long serialVersionUID = 1;

  /** Opening a smaller file costs about as much as reading all of it. */
  private static final long SMALL_FILE_BYTES = 1 << 20;

  /** How much text a compressed byte is taken for. Only reading the whole file would tell. */
  private static final int USUAL_COMPRESSION = 10;

  private final double ratio;

  SamplingRatio(Options options) {
    ratio = options.parse(OPTION, "a number above 0", Double::valueOf).orElse(1.0);
    if (Double.isNaN(ratio) || ratio <= 0) {
      throw options.invalid(OPTION, "a number above 0");
    }
  }

  boolean takesAll() {
    return ratio >= 1;
  }

  /** The large files, and small ones at even steps in the order of their names. */
  List<FileStatus> choose(List<FileStatus> files) {
    List<FileStatus> chosen = new ArrayList<>();
    long small = 0;
    long smallChosen = 0;
    for (FileStatus file :
        files.stream().sorted(comparing(FileStatus::getPath)).collect(toList())) {
      if (file.getLen() >= SMALL_FILE_BYTES) {
        chosen.add(file);
      } else if (smallChosen <= ratio * small++) {
        chosen.add(file);
        smallChosen++;
      }
    }
    return chosen;
  }

  /** Tells whether to go on in a split, from the bytes of text that have been read there. */
  LongPredicate limitIn(FileSplit split) {
    double text =
        (double) (split.end() - split.start()) * (split.isCompressed() ? USUAL_COMPRESSION : 1);
    long limit =
        takesAll() || split.fileSize() < SMALL_FILE_BYTES ? Long.MAX_VALUE : (long) (ratio * text);
    return bytes -> {
      FileSplit.stopIfCancelled();
      return bytes < limit;
    };
  }
}
