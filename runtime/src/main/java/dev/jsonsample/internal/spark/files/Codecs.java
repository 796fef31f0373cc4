package dev.jsonsample.internal.spark.files;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.jsonsample.internal.core.gzip.GunzipStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.SplittableCompressionCodec;
import org.apache.hadoop.io.compress.ZStandardCodec;
import org.apache.spark.sql.execution.datasources.CodecStreams;

/** Tells from a file's name whether it is compressed and can be split, and opens it accordingly. */
public final class Codecs {
  /**
   * A smaller compressed file takes a few milliseconds, too few to repay a second thread, or the
   * buffers and the warming of our own inflater.
   */
  private static final long LARGE_FILE_BYTES = 512 << 10;

  private final Configuration hadoop;
  private final CompressionCodecFactory factory;

  /** Makes a stream of text from one of compressed bytes. */
  interface Decompression {
    InputStream of(InputStream compressed) throws IOException;
  }

  /** Loads Hadoop's codecs, which is too slow to do for each file. */
  public Codecs(Configuration hadoop) {
    this.hadoop = hadoop;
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

  /**
   * The file's text, from its first byte. That of an uncompressed file is an {@code
   * FSDataInputStream}.
   *
   * @param expectedBytes how much of the stored file the caller is likely to read
   */
  public InputStream open(Path file, long expectedBytes) throws IOException {
    if (hasSparksExtension(file)) {
      return CodecStreams.createInputStream(hadoop, file);
    }
    CompressionCodec codec = factory.getCodec(file);
    InputStream stored = file.getFileSystem(hadoop).open(file);
    if (codec == null) {
      return stored;
    }
    try {
      return expectedBytes < LARGE_FILE_BYTES
          ? decompression(codec).of(stored)
          : openLarge(stored, codec);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeStream(stored);
      throw e;
    }
  }

  private static InputStream openLarge(InputStream stored, CompressionCodec codec)
      throws IOException {
    // A subclass, which the user has configured, may read another format.
    Decompression fastest =
        codec.getClass() == GzipCodec.class ? GunzipStream::new : decompression(codec);
    return Runtime.getRuntime().availableProcessors() > 1
        ? new ReadAheadStream(stored, fastest)
        : fastest.of(stored);
  }

  private static Decompression decompression(CompressionCodec codec) {
    if (codec instanceof ZStandardCodec) {
      // Hadoop's needs a native library that few have. Spark ships this one for its shuffles.
      return compressed -> new ZstdInputStreamNoFinalizer(compressed, RecyclingBufferPool.INSTANCE);
    }
    if (codec instanceof SplittableCompressionCodec) {
      // Hadoop's bzip2 stream overruns an array that it is asked to fill from the middle. A channel
      // reads through an array of its own.
      return compressed ->
          Channels.newInputStream(Channels.newChannel(codec.createInputStream(compressed)));
    }
    return codec::createInputStream;
  }

  /** Spark decompresses these since 4.1. Hadoop does not know them, nor does Spark's splitting. */
  private static boolean hasSparksExtension(Path file) {
    String name = file.getName().toLowerCase(Locale.ROOT);
    return name.endsWith(".gzip") || name.endsWith(".zstd");
  }
}
