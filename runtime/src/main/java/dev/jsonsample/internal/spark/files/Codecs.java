package dev.jsonsample.internal.spark.files;

import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.SplittableCompressionCodec;

/** Tells from a file's name whether Spark decompresses it, and whether it can be split. */
public final class Codecs {
  private final CompressionCodecFactory factory;

  /** Loads Hadoop's codecs, which is too slow to do for each file. */
  public Codecs(Configuration hadoop) {
    this.factory = new CompressionCodecFactory(hadoop);
  }

  public boolean isCompressed(Path file) {
    return factory.getCodec(file) != null || hasSparksExtension(file);
  }

  /** Whether the file is plain, or has a codec that can start in the middle, as bzip2 can. */
  public boolean isSplittable(Path file) {
    CompressionCodec codec = factory.getCodec(file);
    return codec instanceof SplittableCompressionCodec || !isCompressed(file);
  }

  /** Spark decompresses these since 4.1. Hadoop does not know them, nor does Spark's splitting. */
  private static boolean hasSparksExtension(Path file) {
    String name = file.getName().toLowerCase(Locale.ROOT);
    return name.endsWith(".gzip") || name.endsWith(".zstd");
  }
}
