package dev.jsonsample.internal.spark.files;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.TypeDescription;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;

/** Groups Parquet or ORC files by the schema in their footers, which one Spark job reads. */
public final class Footers implements Serializable {
  private static final long serialVersionUID = 1;

  private static final String UNREADABLE = "";

  private final boolean orc;
  private final SerializableConfiguration hadoop;

  private Footers(boolean orc, Configuration hadoop) {
    this.orc = orc;
    this.hadoop = new SerializableConfiguration(hadoop);
  }

  /**
   * The paths of a read's files, with a list for each schema. A file with no readable footer goes
   * last in the first list, so that the read fails on it or skips it, as its options say.
   */
  public static List<List<String>> group(
      Dataset<?> loaded, String format, Map<String, String> options) {
    SparkSession spark = loaded.sparkSession();
    Configuration hadoop = spark.sessionState().newHadoopConf();
    options.forEach(hadoop::set);
    Footers footers = new Footers(format.equals("orc"), hadoop);
    List<String> files =
        Stream.of(loaded.inputFiles())
            .map(uri -> new Path(URI.create(uri)).toString())
            .sorted()
            .collect(toList());
    List<String> schemas =
        JavaSparkContext.fromSparkContext(spark.sparkContext())
            .parallelize(files)
            .map(footers::schemaOf)
            .collect();
    Map<String, List<String>> bySchema = new LinkedHashMap<>();
    for (int i = 0; i < files.size(); i++) {
      bySchema.computeIfAbsent(schemas.get(i), unused -> new ArrayList<>()).add(files.get(i));
    }
    List<String> unreadable = bySchema.remove(UNREADABLE);
    List<List<String>> groups = new ArrayList<>(bySchema.values());
    if (unreadable != null && !groups.isEmpty()) {
      groups.get(0).addAll(unreadable);
    }
    return groups;
  }

  /** A digest of the schema, since a wide one would be too much to collect for each file. */
  public String schemaOf(String file) {
    try {
      return DigestUtils.sha256Hex(orc ? orcSchema(new Path(file)) : parquetSchema(new Path(file)));
    } catch (IOException | RuntimeException damagedOrGone) {
      return UNREADABLE;
    }
  }

  /** ORC has a TIMESTAMP_NTZ as an integer, with an attribute that gives Spark's type. */
  private String orcSchema(Path file) throws IOException {
    try (Reader reader = OrcFile.createReader(file, OrcFile.readerOptions(hadoop.value()))) {
      TypeDescription schema = reader.getSchema();
      return schema
          + IntStream.rangeClosed(0, schema.getMaximumId())
              .mapToObj(id -> schema.findSubtype(id).getAttributeValue("spark.sql.catalyst.type"))
              .collect(toList())
              .toString();
    }
  }

  private String parquetSchema(Path file) throws IOException {
    try (ParquetFileReader reader =
        ParquetFileReader.open(
            HadoopInputFile.fromPath(file, hadoop.value()),
            HadoopReadOptions.builder(hadoop.value(), file)
                .withMetadataFilter(ParquetMetadataConverter.SKIP_ROW_GROUPS)
                .build())) {
      return reader.getFileMetaData().getSchema().toString();
    }
  }
}
