package dev.jsonsample.internal.source.schema;

import dev.jsonsample.internal.core.define.Diagnostic;
import dev.jsonsample.internal.core.define.Diagnostics;
import dev.jsonsample.internal.core.define.Problem.Severity;
import dev.jsonsample.internal.core.define.ResolvedSchema;
import java.util.Optional;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives the compiler's errors and warnings to those who read with no compiler. */
final class SchemaMessages {
  /** Users set its level by this name. */
  static final Logger LOG = LoggerFactory.getLogger("dev.jsonsample.schema");

  static final String GIVE_A_SCHEMA = "Set the option `sample` or `schemaFile`, or give a schema.";

  private static final Pattern CSV_AS_JSON =
      Pattern.compile("(?i)\\.[ct]sv\\b.*expected a JSON value");

  private SchemaMessages() {}

  /**
   * The schema, after its warnings and notes have gone to the log.
   *
   * @throws IllegalArgumentException with the report's errors, if there is no schema
   */
  static ResolvedSchema logOrThrow(Optional<ResolvedSchema> schema, Diagnostics report) {
    if (schema.isEmpty()) {
      throw new IllegalArgumentException(forOptions(report.errorText()));
    }
    for (Diagnostic diagnostic : report.diagnostics()) {
      if (diagnostic.problem.severity() == Severity.WARNING) {
        LOG.warn("{}", forOptions(diagnostic.plainMessage()));
      } else {
        LOG.info("{}", forOptions(diagnostic.plainMessage()));
      }
    }
    return schema.get();
  }

  /** Adds how to follow a remedy that is written for an annotation, or which format to name. */
  static String forOptions(String message) {
    if (CSV_AS_JSON.matcher(message).find()) {
      return message + "\nIf the file is CSV, the format is `jsonsample-csv`.";
    }
    return message.contains("@Hint(")
        ? message
            + "\nWith no annotation, run `java -jar jsonsample-cli.jar schema --format json --hint"
            + " PATH=TYPE FILE`, and name its output in the option `schemaFile`."
        : message;
  }
}
