package dev.jsonsample.json;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.spark.SparkSupport;
import java.io.StringWriter;
import java.nio.file.Path;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.WriterAppender;
import org.apache.spark.SparkException;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.json.JacksonParser;
import org.apache.spark.sql.catalyst.util.FailureSafeParser;
import org.apache.spark.sql.execution.datasources.CodecStreams;
import org.apache.spark.sql.execution.datasources.HadoopFileLinesReader;
import org.apache.spark.sql.execution.datasources.SchemaPruning;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What reads do on a Spark whose internals are not those that we know. */
class UnsupportedSparkTest {
  private static final String VERSIONS = "jsonsample supports Spark 3.5";

  private final SparkSession session = spark().newSession();
  private final StringWriter warnings = new StringWriter();
  private final Logger logger = (Logger) LogManager.getLogger(SparkSupport.class);
  private final Appender appender =
      WriterAppender.createAppender(null, null, warnings, "warnings", false, false);

  /** The source adds its rule to the active session, which must not be the one that tests share. */
  @BeforeEach
  void listen() {
    SparkSession.setActiveSession(session);
    appender.start();
    logger.addAppender(appender);
    logger.setAdditive(false);
    logger.setLevel(Level.WARN);
  }

  @AfterEach
  void stopListening() {
    logger.removeAppender(appender);
    SparkSession.setActiveSession(spark());
  }

  @ParameterizedTest
  @ValueSource(classes = {JacksonParser.class, FailureSafeParser.class, CodecStreams.class})
  void aReadWithAModeGoesToSparksSourceWithOneWarning(Class<?> hidden) throws Exception {
    try (SparkLacking loader = new SparkLacking(hidden)) {
      for (int read = 0; read < 2; read++) {
        assertThat(
                load(
                        loader,
                        session.read().schema("n INT").option("mode", "PERMISSIVE"),
                        "{'n':1}\noops\n")
                    .collectAsList())
            .containsExactly(RowFactory.create(1), RowFactory.create((Object) null));
      }
    }
    assertThat(warnings.toString().lines())
        .singleElement()
        .asString()
        .contains(VERSIONS, hidden.getSimpleName(), "Spark's own JSON source");
  }

  @ParameterizedTest
  @CsvSource({"timeZone, UTC, ", "rescuedColumn, s, PERMISSIVE", "root, items, PERMISSIVE"})
  void aReadThatSparkWouldChangeFails(String option, String value, String mode) throws Exception {
    try (SparkLacking loader = new SparkLacking(JacksonParser.class)) {
      DataFrameReader reader = session.read().option(option, value).schema("n INT, s STRING");
      Dataset<Row> rows = load(loader, mode == null ? reader : reader.option("mode", mode), "{}");
      assertThatThrownBy(rows::collectAsList).hasMessageContainingAll(VERSIONS, "JacksonParser");
    }
  }

  @Test
  void aReadGoesOnWithoutPruningWithOneWarning() throws Exception {
    try (SparkLacking loader = new SparkLacking(SchemaPruning.class)) {
      Dataset<Row> rows =
          load(loader, session.read().schema("s STRUCT<a:INT,b:INT>"), "{'s':{'a':1,'b':2}}");
      assertThat(rows.select("s.a").collectAsList()).containsExactly(RowFactory.create(1));
      assertThat(rows.select("s.b").collectAsList()).containsExactly(RowFactory.create(2));
    }
    assertThat(warnings.toString().lines())
        .singleElement()
        .asString()
        .contains(VERSIONS, "SchemaPruning");
  }

  @Test
  void whatOnlyATaskMissesAlsoNamesTheVersions() throws Exception {
    try (SparkLacking loader = new SparkLacking(HadoopFileLinesReader.class)) {
      Scan scan = new Scan("n INT").format(loader.newSource()).option("encoding", "ISO-8859-1");
      assertThatThrownBy(() -> scan.splitEvery(4).json("{}\n{}\n{}\n"))
          .isInstanceOf(SparkException.class)
          .hasMessageContainingAll(VERSIONS, "HadoopFileLinesReader");
    }
  }

  /** Spark finds a source through the thread's class loader. */
  private static Dataset<Row> load(ClassLoader loader, DataFrameReader reader, String text) {
    Path file = Scan.fileOf(text.replace('\'', '"').getBytes(UTF_8));
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return reader.format("jsonsample").load(file.toString());
    } finally {
      thread.setContextClassLoader(usual);
    }
  }
}
