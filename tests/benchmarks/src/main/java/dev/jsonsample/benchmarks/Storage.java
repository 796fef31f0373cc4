package dev.jsonsample.benchmarks;

import static dev.jsonsample.benchmarks.Contender.OURS;
import static dev.jsonsample.benchmarks.Contender.discarding;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** The scenarios that read every field of the records, stored in other ways. */
final class Storage {
  private static final int MANY_FILES = 10_000;

  private Storage() {}

  static List<Contender> gzip(Input input) throws IOException {
    Path file = input.files().compressed(".gz", out -> new GZIPOutputStream(out, 1 << 16));
    List<Contender> all = new ArrayList<>(input.bothReading(file));
    all.addAll(input.duckDb(file, DuckDb::readEveryField));
    all.add(input.unparsedLines(file));
    return all;
  }

  /** Before 4.1, Spark reads zstd only with Hadoop's native library, which it does not ship. */
  static List<Contender> zstd(Input input) throws IOException {
    Path file = input.files().compressed(".zst", ZstdOutputStream::new);
    boolean sparkCan = input.spark().version().compareTo("4.1") >= 0;
    List<Contender> all = new ArrayList<>(input.bothReading(file).subList(0, sparkCan ? 2 : 1));
    all.addAll(input.duckDb(file, DuckDb::readEveryField));
    return all;
  }

  static List<Contender> smallFile(Input input) throws IOException {
    return input.bothReading(input.files().small());
  }

  static List<Contender> manyFiles(Input input) throws IOException {
    return input.bothReading(input.files().folderOfSmallFiles(MANY_FILES));
  }

  static List<Contender> scaling(Input input) throws IOException {
    Path tenth = input.files().head("tenth", Files.size(input.records()) / 10);
    return List.of(
        discarding(OURS + ", a tenth of the input", tenth, input.ours()::load),
        discarding(OURS + ", all of it", input.records(), input.ours()::load));
  }
}
