package dev.jsonsample.schema;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.WriterAppender;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.io.TempDir;

/** Files to read with no generated code, and the log of such a read. */
abstract class SchemaFolder {
  @TempDir Path folder;

  /** Writes a file, zipped if its name says so. Single quotes stand for double ones. */
  String file(String name, String text) throws IOException {
    Path path = folder.resolve(name);
    Files.createDirectories(path.getParent());
    try (OutputStream stored = Files.newOutputStream(path);
        OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(stored) : stored) {
      out.write(text.replace('\'', '"').getBytes(UTF_8));
    }
    return path.toString();
  }

  String path(String name) {
    return folder + "/" + name;
  }

  static DataFrameReader json() {
    return spark().read().format("jsonsample");
  }

  static DataFrameReader csv() {
    return spark().read().format("jsonsample-csv");
  }

  static List<String> rows(Dataset<Row> read) {
    return read.collectAsList().stream().map(Row::toString).sorted().collect(toList());
  }

  static String typeOf(Dataset<Row> read) {
    return read.schema().catalogString();
  }

  /** The warnings about schemas that an action logs. */
  static String logOf(Runnable action) {
    String name = "dev.jsonsample.schema";
    Configurator.setLevel(name, Level.WARN);
    StringWriter text = new StringWriter();
    Appender appender = WriterAppender.newBuilder().setName(name).setTarget(text).build();
    appender.start();
    Logger logger = (Logger) LogManager.getLogger(name);
    logger.addAppender(appender);
    try {
      action.run();
    } finally {
      logger.removeAppender(appender);
    }
    return text.toString();
  }
}
