package dev.jsonsample.compatibility;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.testing.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.spi.ToolProvider;

/**
 * Fills the folder {@code stored} of a release. The script {@code record-release} runs it with the
 * jars of that release on the class path.
 */
public final class Recorder {
  private Recorder() {}

  /** Takes the release's folder, and an empty one to work in. */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Release release = new Release(Path.of(arguments[0]));
    Path work = Path.of(arguments[1]);
    Build build = new Build(release, Build.RELEASED);
    try {
      recordClasses(release, build, work);
      recordRun(release, build, work);
    } finally {
      spark().stop();
    }
  }

  private static void recordClasses(Release release, Build build, Path work) throws IOException {
    // As for a user, the first build fails for want of the baselines, and writes the files to copy.
    build.compile(Files.createTempDirectory(work, "first"));
    for (String pojo : Build.POJOS_WITH_BASELINE) {
      Files.copy(build.schemaFile(pojo), release.stored(pojo + ".schema.json"));
    }
    assertThat(build.compile(Files.createTempDirectory(work, "second")).errors()).isEmpty();

    String jar = release.stored("program.jar").toString();
    String folder = build.classFolder().getFileName().toString();
    int status =
        ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(System.out, System.err, "cfM", jar, "-C", Javac.CLASSES.toString(), folder);
    assertThat(status).isZero();
    Files.write(release.stored("runtime-api.txt"), Signatures.ofRuntime());
    Files.write(release.stored("generated-api.txt"), build.generatedSignatures());
  }

  private static void recordRun(Release release, Build build, Path work)
      throws IOException, ReflectiveOperationException {
    Path written = Files.createTempDirectory(work, "written");
    build.call("store", written);
    for (String name : new String[] {"checkpoint", "orders"}) {
      Release.copySparkFiles(
          written.resolve(name),
          release.stored("spark/" + name),
          Release.uriPathOf(written),
          Release.FOLDER);
    }
    for (Map.Entry<String, String> report : build.reports(work).entrySet()) {
      Files.writeString(release.stored(report.getKey()), report.getValue());
    }
    Files.write(
        release.stored("results.txt"), build.results(Files.createTempDirectory(work, "run")));
  }
}
