package dev.jsonsample.internal.spark.write;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.value.TemporalFormat;
import dev.jsonsample.internal.core.write.WriteException;
import dev.jsonsample.internal.spark.SparkTypes;
import java.io.Serializable;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.catalog.ExternalCatalogUtils;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;

/**
 * Refuses partition folders that would read back as other values. Spark names them, and shows a
 * sink only the columns that go into files. So a typed write lists the columns at risk in an
 * option, and those that the sink does not get are partition columns.
 */
public final class PartitionCheck implements Serializable {
  private static final long serialVersionUID = 1;

  private static final String OPTION = "jsonsample.partitionCheck";
  private static final Pattern TIME_FOLDER =
      Pattern.compile("/([^/=]+)=(\\d{4}-\\d\\d-\\d\\d) (\\d\\d)%3A(\\d\\d)%3A(\\d\\d)");

  private final Set<String> timestampColumns;
  private final ZoneId zone;

  /**
   * Takes the columns that go into files.
   *
   * @throws IllegalArgumentException if no folder of some partition column can be trusted
   */
  PartitionCheck(Struct written, Options options) {
    Set<String> inFiles = written.fields().stream().map(Field::column).collect(toSet());
    List<Field> inFolders =
        options.text(OPTION).stream()
            .flatMap(
                json -> SparkTypes.structOf((StructType) DataType.fromJson(json)).fields().stream())
            .filter(field -> !inFiles.contains(field.column()))
            .collect(toList());
    inFolders.forEach(PartitionCheck::checkColumn);
    this.timestampColumns = inFolders.stream().map(Field::column).collect(toSet());
    this.zone = options.zone();
  }

  /** The options that apply the check to a write of these records. */
  public static Map<String, String> optionsFor(Struct record) {
    List<Field> atRisk =
        record.fields().stream()
            .filter(
                field ->
                    field.type() == Scalar.BINARY
                        || field.type() == Scalar.TIMESTAMP
                        || misreadsIso(field))
            .collect(toList());
    return atRisk.isEmpty()
        ? Map.of()
        : Map.of(OPTION, SparkTypes.columnsOf(new Struct(atRisk)).json());
  }

  private static boolean misreadsIso(Field field) {
    return field.type().isTemporal()
        && TemporalFormat.of((Scalar) field.type(), field.rules()).misreadsIso();
  }

  private static void checkColumn(Field field) {
    String refusal = "Cannot partition by " + FieldPath.quoteIfNeeded(field.column());
    if (field.type() == Scalar.BINARY) {
      throw new IllegalArgumentException(
          refusal
              + ": Spark does not read the name of a folder back as the same BINARY. Partition by"
              + " a column with its hex().");
    }
    if (misreadsIso(field)) {
      throw new IllegalArgumentException(
          refusal
              + ": Spark names folders in ISO-8601, which the column's `format` would read as"
              + " another time. Partition by a copy of the column under another name.");
    }
  }

  /** A folder's name has a TIMESTAMP as a local time, with no offset. */
  void checkFile(String path) {
    for (Matcher folder = TIME_FOLDER.matcher(path); folder.find(); ) {
      String column = ExternalCatalogUtils.unescapePathName(folder.group(1));
      if (timestampColumns.contains(column)) {
        String time = String.join(":", folder.group(3), folder.group(4), folder.group(5));
        LocalDateTime local = LocalDateTime.parse(folder.group(2) + "T" + time);
        if (zone.getRules().getValidOffsets(local).size() > 1) {
          throw new WriteException(
                  String.format(
                      "its folder is named after %s, which occurs twice in %s. Set `timeZone` to"
                          + " UTC, for the read too.",
                      local, zone))
              .under(column);
        }
      }
    }
  }
}
