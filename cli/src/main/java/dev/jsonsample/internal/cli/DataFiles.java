package dev.jsonsample.internal.cli;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.define.Resource;
import dev.jsonsample.internal.core.gzip.GunzipStream;
import dev.jsonsample.internal.core.read.HiddenFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that a command's arguments name. Each can be read any number of times. */
final class DataFiles implements Closeable {
  /** Turns the bytes of a file into those that its parser takes. */
  interface Decoding {
    InputStream apply(InputStream unzipped) throws IOException;
  }

  static final String STANDARD_INPUT = "-";

  private static final Pattern UNSUPPORTED =
      Pattern.compile("(?i).*\\.(bz2|zst|zstd|lz4|snappy|deflate|xz|zip|parquet|orc|avro|xlsx?)");

  private static final byte[] GZIP_MAGIC = {0x1F, (byte) 0x8B};

  private final Terminal terminal;
  private final Map<String, Path> stored = new LinkedHashMap<>();
  private final List<Path> temporary = new ArrayList<>();

  /** The columns that folders such as {@code day=2024-03-01} give. */
  final Set<String> partitionColumns = new TreeSet<>();

  DataFiles(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Adds files, folders, and {@code -}. No argument at all stands for standard input. */
  DataFiles add(List<String> arguments) throws IOException {
    for (String argument : arguments.isEmpty() ? List.of(STANDARD_INPUT) : arguments) {
      if (argument.equals(STANDARD_INPUT)) {
        if (terminal.interactive) {
          terminal.say("note", "Reading standard input. To read a file, give its name.");
        }
        addCopy("<stdin>", terminal.in);
      } else if (argument.matches("\\w{2,}://.*")) {
        throw new CommandFailure(
            argument + ": only local files can be read. Download it, or pipe it in.");
      } else {
        addPath(Path.of(argument));
      }
    }
    return this;
  }

  private void addPath(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      if (!addFolder(path)) {
        throw new CommandFailure(path + ": the folder has no files, other than hidden ones.");
      }
    } else if (Files.isRegularFile(path)) {
      addFile(path);
    } else {
      try (InputStream pipe = Files.newInputStream(path)) {
        addCopy(path.toString(), pipe);
      }
    }
  }

  /** Returns whether it had any file. */
  private boolean addFolder(Path folder) throws IOException {
    List<Path> entries;
    try (Stream<Path> all = Files.list(folder)) {
      entries = all.filter(entry -> !isHidden(entry)).sorted().collect(toList());
    }
    boolean any = false;
    for (Path entry : entries) {
      String name = entry.getFileName().toString();
      if (!Files.isDirectory(entry)) {
        addFile(entry);
        any = true;
      } else if (addFolder(entry)) {
        any = true;
        if (name.indexOf('=') > 0) {
          partitionColumns.add(name.substring(0, name.indexOf('=')));
        }
      }
    }
    return any;
  }

  private static boolean isHidden(Path entry) {
    return HiddenFiles.isHidden(entry.getFileName().toString());
  }

  private void addFile(Path file) throws IOException {
    if (UNSUPPORTED.matcher(file.toString()).matches()) {
      throw new CommandFailure(
          file + ": only JSON and CSV can be read, plain or in gzip. Unpack it, or pipe it in.");
    }
    if (!Files.isReadable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    stored.put(file.toString(), file);
  }

  /** A pipe can be read only once, so it is copied to a file that only its owner can read. */
  private void addCopy(String name, InputStream pipe) throws IOException {
    if (stored.containsKey(name)) {
      return;
    }
    Path copy = Files.createTempFile("jsonsample", ".tmp");
    temporary.add(copy);
    copy.toFile().deleteOnExit(); // For a run that is interrupted.
    try (OutputStream out = Files.newOutputStream(copy)) {
      terminal.progress.track(pipe, name, 0).transferTo(out);
    }
    stored.put(name, copy);
  }

  /** The content of each file by its name, unzipped and then decoded. */
  Map<String, Resource> contents(Decoding decoding) {
    Map<String, Resource> contents = new LinkedHashMap<>();
    stored.forEach((name, file) -> contents.put(name, () -> decoding.apply(open(name, file))));
    return contents;
  }

  /** Standard input has no extension, so it is the first bytes that tell gzip. */
  private InputStream open(String name, Path file) throws IOException {
    PushbackInputStream in =
        new PushbackInputStream(
            terminal.progress.track(Files.newInputStream(file), name, Files.size(file)),
            GZIP_MAGIC.length);
    byte[] head = in.readNBytes(GZIP_MAGIC.length);
    in.unread(head);
    return Arrays.equals(head, GZIP_MAGIC) ? new GunzipStream(in) : in;
  }

  /** The format that the files' extensions give, if any has one. */
  Optional<DataFormat> formatByName() {
    Map<DataFormat, String> first = new EnumMap<>(DataFormat.class);
    for (String name : stored.keySet()) {
      DataFormat.ofName(name).ifPresent(format -> first.putIfAbsent(format, name));
    }
    if (first.size() > 1) {
      throw new CommandFailure(
          String.format(
              "%s is JSON, but %s is CSV. Name files of one format.",
              first.get(DataFormat.JSON), first.get(DataFormat.CSV)));
    }
    return first.keySet().stream().findAny();
  }

  /** The same or else, by the first file that has any text. */
  DataFormat format() throws IOException {
    Optional<DataFormat> format = formatByName();
    for (Map.Entry<String, Resource> file : contents(in -> in).entrySet()) {
      try {
        format = format.isPresent() ? format : DataFormat.ofContent(file.getValue());
      } catch (IOException e) {
        throw new IOException(file.getKey() + ": " + e.getMessage(), e);
      }
    }
    return format.orElse(DataFormat.JSON);
  }

  /** Refuses to write a result over one of the files. */
  void checkIsNot(@Nullable Path output) throws IOException {
    for (Path file : stored.values()) {
      if (output != null && Files.exists(output) && Files.isSameFile(file, output)) {
        throw new CommandFailure(output + " is also an input. Write to another file.");
      }
    }
  }

  @Override
  public void close() throws IOException {
    for (Path copy : temporary) {
      Files.deleteIfExists(copy);
    }
  }
}
