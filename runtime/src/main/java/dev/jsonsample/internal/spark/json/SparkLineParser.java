package dev.jsonsample.internal.spark.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.apache.hadoop.io.Text;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.json.CreateJacksonParser;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.catalyst.json.JacksonParser;
import org.apache.spark.sql.catalyst.util.FailureSafeParser;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Function2;
import scala.collection.Iterator;

/** Spark's own JSON parser, set up as its JSON source sets it up, for one line at a time. */
public final class SparkLineParser {
  private static final LongAdder LINES_PARSED = new LongAdder();

  private final StructType columns;
  private final JsonOptions given;
  private final List<Filter> filters;
  private final boolean asCharacters;
  private final ReadCounts counts;
  private final Text line = new Text();

  // Built for the first line that needs them, since clean data has none.
  private @Nullable FailureSafeParser<Text> parser;
  private @Nullable UnsafeProjection toUnsafe;

  /** Spark parses bytes, unless it is given an encoding or a column, and the results can differ. */
  public SparkLineParser(
      StructType columns,
      JsonOptions options,
      List<Filter> filters,
      boolean fromColumn,
      ReadCounts counts) {
    this.counts = counts;
    this.columns = columns;
    this.given = options;
    this.filters = filters;
    this.asCharacters =
        fromColumn || options.all().has(Options.ENCODING) || options.all().has("charset");
  }

  /** How many lines this JVM has handed to Spark's parser. Tests hold clean data to none. */
  public static long linesParsed() {
    return LINES_PARSED.sum();
  }

  /** Adds the rows that Spark makes of some bytes, which count as one record. */
  public void parse(byte[] bytes, int start, int end, Collection<UnsafeRow> rows) {
    if (parser == null || toUnsafe == null) {
      parser = newParser();
      toUnsafe = UnsafeProjection.create(columns);
    }
    LINES_PARSED.increment();
    counts.read++;
    line.set(bytes, start, end - start);
    for (Iterator<InternalRow> parsed = parser.parse(line); parsed.hasNext(); ) {
      rows.add(toUnsafe.apply(parsed.next()).copy());
    }
  }

  private FailureSafeParser<Text> newParser() {
    JSONOptions options = SparkJsonOptions.forParser(given);
    StructField[] dataColumns =
        Arrays.stream(columns.fields())
            .filter(column -> !column.name().equals(options.columnNameOfCorruptRecord()))
            .toArray(StructField[]::new);
    JacksonParser records =
        SparkInternals.construct(
            JacksonParser.class,
            new StructType(dataColumns),
            options,
            /* allowArrayAsStructs */ true,
            Scala.list(filters));
    Function2<JsonFactory, Text, JsonParser> tokens =
        asCharacters
            ? (factory, text) -> CreateJacksonParser.text("UTF-8", factory, text)
            : CreateJacksonParser::text;
    Function1<Text, UTF8String> corruptRecord =
        text -> UTF8String.fromBytes(text.getBytes(), 0, text.getLength());
    return new FailureSafeParser<>(
        text -> {
          try {
            return records.parse(text, tokens, corruptRecord);
          } catch (Exception badRecord) {
            // The mode's own code, which catches this next, leaves no sign.
            counts.addBad(given.mode());
            throw SparkInternals.<RuntimeException>rethrow(badRecord);
          }
        },
        options.parseMode(),
        columns,
        options.columnNameOfCorruptRecord());
  }
}
