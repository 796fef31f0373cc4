package dev.jsonsample.integration;

import static java.util.Objects.requireNonNull;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** The programs and files that the build hands to these tests. */
final class Tools {
  static final Path CHECKOUT = Path.of("../..").toAbsolutePath().normalize();
  static final String VERSION = System.getProperty("test.version");

  /** A local Maven repository that holds the jars which this build has made. */
  static final Path REPOSITORY = Path.of(System.getProperty("test.repository"));

  private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
  private static final Path SPARK_HOME = Path.of(System.getProperty("test.spark.home"));
  private static final String SPARK_OPTIONS = System.getProperty("test.spark.options");

  private Tools() {}

  static Command maven(Path localRepository) {
    return new Command(Path.of(System.getProperty("test.maven.home"), "bin", "mvn"))
        .with("--batch-mode", "--no-transfer-progress", "-Dmaven.repo.local=" + localRepository)
        .with("--settings", Path.of("target/test-classes/settings.xml").toAbsolutePath());
  }

  /** Gradle on a daemon that only these tests use, and which {@code --stop} ends. */
  static Command gradle() {
    return new Command(environment("GRADLE"))
        .with("-Dorg.gradle.daemon.registry.base=" + Path.of("target/daemons").toAbsolutePath())
        .with("-Dorg.gradle.daemon.idletimeout=600000")
        // A watcher might learn of an edit only after the next build has begun.
        .with("--no-watch-fs", "--console=plain")
        .with("-PjsonsampleRepository=" + REPOSITORY, "-PsparkOptions=" + SPARK_OPTIONS);
  }

  /** The sbt that takes its libraries from the repositories that this file lists. */
  static Command sbt(Path repositories) {
    return new Command(environment("SBT"))
        .with("--batch", "--no-colors", "--no-server", "--java-home", JAVA_HOME)
        .with("-Dsbt.repository.config=" + repositories, "-Dsbt.override.build.repos=true");
  }

  /** What {@code bin/spark-submit} runs. None of our classes is on its class path. */
  static Command sparkSubmit() {
    return sparkJvm()
        .environment("SPARK_HOME", SPARK_HOME)
        .environment("SPARK_SCALA_VERSION", System.getProperty("test.scala.version"))
        .with("-classpath", SPARK_HOME.resolve("jars") + "/*")
        .with("org.apache.spark.deploy.SparkSubmit", "--conf", "spark.ui.enabled=false");
  }

  /** Runs a main class of these tests, in a JVM that can start Spark. */
  static Command java(Class<?> main) {
    return sparkJvm().with("-classpath", System.getProperty("java.class.path"), main.getName());
  }

  private static Command sparkJvm() {
    return onLoopback(new Command(JAVA_HOME.resolve("bin/java")))
        .with((Object[]) SPARK_OPTIONS.split(" "));
  }

  static Command python() {
    return onLoopback(new Command(environment("PYSPARK_PYTHON")));
  }

  /** Runs a script to its first failure, with {@code java} and PySpark's programs on the path. */
  static Command shell(String script) {
    Path programs = Path.of(environment("PYSPARK_PYTHON")).getParent();
    return onLoopback(new Command("sh").with("-ec", script))
        .environment("PATH", JAVA_HOME.resolve("bin") + ":" + programs + ":" + environment("PATH"))
        .environment("JAVA_HOME", JAVA_HOME)
        .environment("SPARK_SUBMIT_OPTS", "-Dspark.ui.enabled=false")
        // Python starts PySpark's session only for a terminal, or with this flag.
        .environment("PYSPARK_DRIVER_PYTHON_OPTS", "-i");
  }

  static Path jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  /** A file of one of our modules in a Maven repository, by what follows its version. */
  static Path artifact(Path repository, String module, String suffix) {
    return repository.resolve(
        "dev/jsonsample/jsonsample-%1$s/%2$s/jsonsample-%1$s-%2$s%3$s"
            .formatted(module, VERSION, suffix));
  }

  private static Command onLoopback(Command spark) {
    return spark.environment("SPARK_LOCAL_IP", "127.0.0.1");
  }

  private static String environment(String name) {
    return requireNonNull(System.getenv(name), name + " is not set; see CONTRIBUTING.md");
  }
}
