package dev.jsonsample.connect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.jsonsample.JsonSample;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;

/** PySpark's Spark Connect server, in a process of its own, with our jar and no class of a test. */
final class ConnectServer implements AutoCloseable {
  private final Process process;
  private final String port;

  /** The server keeps its warehouse and its log in the folder. */
  ConnectServer(Path folder) throws IOException, URISyntaxException {
    String python =
        requireNonNull(
            System.getenv("PYSPARK_PYTHON"), "PYSPARK_PYTHON is not set; see CONTRIBUTING.md");
    Path script = Path.of("src/test/python/server.py").toAbsolutePath();
    Path log = folder.resolve("server.log");
    ProcessBuilder builder =
        new ProcessBuilder(python, script.toString(), locationOf(JsonSample.class).toString())
            .directory(folder.toFile())
            .redirectError(log.toFile());
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    process = builder.start();
    port = process.inputReader(UTF_8).readLine();
    if (port == null) {
      throw new IOException("The server did not start:\n" + Files.readString(log));
    }
  }

  /** A new session. */
  SparkSession connect() {
    return SparkSession.builder().remote("sc://127.0.0.1:" + port).create();
  }

  /** The jar or the folder that a class comes from. */
  static Path locationOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }
}
