package dev.jsonsample.internal.spark.files;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.spark.sql.execution.datasources.HadoopFileLinesReader;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import scala.Option;

/** The lines that Hadoop's line reader finds in a file split, joined into one byte stream. */
final class LineStream extends InputStream {
  private static final byte[] LINE_FEED = {'\n'};

  private final HadoopFileLinesReader lines;
  private Text line = new Text();
  private int delivered;

  LineStream(PartitionedFile file, Configuration hadoop) {
    lines = new HadoopFileLinesReader(file, Option.empty(), hadoop);
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] target, int offset, int length) {
    if (delivered == line.getLength()) {
      if (!lines.hasNext()) {
        return -1;
      }
      line = lines.next();
      line.append(LINE_FEED, 0, 1);
      delivered = 0;
    }
    int count = Math.min(length, line.getLength() - delivered);
    System.arraycopy(line.getBytes(), delivered, target, offset, count);
    delivered += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
