package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.ReadProblem;
import dev.jsonsample.internal.spark.files.SplitFunction;
import java.io.Serializable;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.types.StructType;
import scala.Function1;
import scala.collection.Iterator;
import scala.runtime.AbstractFunction1;

/** Runs Spark's JSON reader, but refuses a multi-line document: each line would be a bad record. */
public final class LinesOnlyReader extends AbstractFunction1<PartitionedFile, Iterator<InternalRow>>
    implements Serializable {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // Spark sends it to tasks itself.
  private final Function1<PartitionedFile, Iterator<InternalRow>> sparksReader;

  private final SplitFunction check;

  LinesOnlyReader(
      SparkSession spark,
      Configuration hadoop,
      JsonOptions options,
      Function1<PartitionedFile, Iterator<InternalRow>> sparksReader) {
    this.sparksReader = sparksReader;
    StructType none = new StructType();
    this.check = new SplitFunction(spark, hadoop, none, none, () -> layoutCheck(options));
  }

  @Override
  public Iterator<InternalRow> apply(PartitionedFile file) {
    if (file.start() == 0) {
      check.apply(file).hasNext(); // Reaching the end frees its buffer for the next file.
    }
    return sparksReader.apply(file);
  }

  /**
   * Fails for a document, and gives no rows for any other file. Public because a serializable
   * lambda calls it.
   */
  public static SplitFunction.Opener layoutCheck(JsonOptions options) {
    InputWindow window = new InputWindow(options.maxRecordBytes());
    return split -> {
      if (new SplitInput(split, options, window).open() == Layout.DOCUMENT) {
        throw new ReadException(
            ReadProblem.ofInput(
                split.name(),
                "Cannot read "
                    + split.name()
                    + ": it is a document, and an option or a type sends this read to Spark's JSON"
                    + " source, which takes each line for a record. Set the option `multiLine`."));
      }
      return () -> null;
    };
  }
}
