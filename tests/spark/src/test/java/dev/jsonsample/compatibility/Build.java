package dev.jsonsample.compatibility;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.testing.Javac;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.SparkSession;

/** The classes of a release's program, in a package of their own in {@link Javac#CLASSES}. */
final class Build {
  static final String RELEASED = "released";
  static final List<String> POJOS_WITH_BASELINE = List.of("Order", "Price");
  private static final String SOURCE_PACKAGE = "package shop;";

  private final Release release;
  private final String packageName;

  Build(Release release, String name) {
    this.release = release;
    this.packageName = release.packageFor(name);
  }

  /** The classes that the release's own processor and runtime gave. */
  static Build unpack(Release release) throws IOException {
    try (FileSystem jar =
        FileSystems.newFileSystem(release.stored("program.jar"), (ClassLoader) null)) {
      for (Path entry : Release.filesBelow(jar.getPath("/"))) {
        Path file = Javac.CLASSES.resolve(entry.toString().substring(1));
        Files.createDirectories(file.getParent());
        Files.copy(entry, file, REPLACE_EXISTING);
      }
    }
    return new Build(release, RELEASED);
  }

  /**
   * Compiles the program with the processor on the class path, with its sources in {@code work}.
   */
  Javac compile(Path work) throws IOException {
    List<Path> sources = new ArrayList<>();
    for (Path file : Release.filesBelow(release.program())) {
      if (file.toString().endsWith(".java")) {
        String source =
            Files.readString(file).replace(SOURCE_PACKAGE, "package " + packageName + ";");
        sources.add(Files.writeString(work.resolve(file.getFileName()), source));
      }
    }
    // Classes of an earlier run would count as types that exist already.
    Files.createDirectories(classFolder());
    for (Path old : Release.filesBelow(classFolder())) {
      Files.delete(old);
    }
    String samples = release.program() + "," + release.stored("");
    return Javac.compile(sources, "--release", "11", "-Ajsonsample.sampleDirs=" + samples);
  }

  Path classFolder() {
    return Javac.CLASSES.resolve(packageName);
  }

  /** The schema file that the processor wrote for this POJO. */
  Path schemaFile(String pojo) {
    return Javac.CLASSES.resolve(
        "META-INF/jsonsample/" + packageName + "." + pojo + ".schema.json");
  }

  /** The public members of the generated classes, whatever package they were compiled into. */
  List<String> generatedSignatures() {
    return Signatures.declaredIn(Signatures.generatedIn(classFolder())).stream()
        .map(this::withoutPackage)
        .collect(toList());
  }

  String withoutPackage(String signature) {
    return signature.replace(packageName + ".", "");
  }

  /** Runs the program on a copy of what the release stored, and gives a line for each result. */
  List<String> results(Path work) throws IOException, ReflectiveOperationException {
    Release.copySparkFiles(release.stored("spark"), work, Release.FOLDER, Release.uriPathOf(work));
    return ((Map<?, ?>) call("results", work))
        .entrySet().stream().map(each -> each.getKey() + " = " + each.getValue()).collect(toList());
  }

  /** The text of each drift report and list of rescued values, by the name of its stored file. */
  Map<String, String> reports(Path work) throws ReflectiveOperationException {
    String folder = Release.uriPathOf(release.folder());
    Map<String, String> reports = new TreeMap<>();
    ((Map<?, ?>) call("reports", work))
        .forEach(
            (name, text) ->
                reports.put((String) name, ((String) text).replace(folder, Release.FOLDER)));
    return reports;
  }

  /** Calls a method of the program's class {@code Program}. */
  Object call(String method, Path work) throws ReflectiveOperationException {
    return Class.forName(packageName + ".Program")
        .getMethod(method, SparkSession.class, Path.class, Path.class)
        .invoke(null, spark(), release.folder(), work);
  }
}
