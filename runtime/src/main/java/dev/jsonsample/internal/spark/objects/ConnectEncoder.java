package dev.jsonsample.internal.spark.objects;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.mapping.GeneratedClass;
import dev.jsonsample.internal.spark.SparkInternals;
import java.util.List;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.catalyst.encoders.RowEncoder;
import org.apache.spark.sql.types.StructType;

/**
 * The encoder of one type on a Spark Connect client, which converts objects to and from Arrow by an
 * agnostic encoder alone. It is built as {@link EncoderParts} is, but loads no class of Catalyst.
 */
public final class ConnectEncoder {
  private static final String TRANSFORMING = "$TransformingEncoder";

  private final AgnosticEncoder<?> agnostic;

  private ConnectEncoder(AgnosticEncoder<?> agnostic) {
    this.agnostic = agnostic;
  }

  public static ConnectEncoder scalar(Type scalar) {
    return new ConnectEncoder(AgnosticTypes.scalar(scalar));
  }

  public ConnectEncoder list() {
    return new ConnectEncoder(AgnosticTypes.list(agnostic));
  }

  public ConnectEncoder map() {
    return new ConnectEncoder(AgnosticTypes.map(agnostic));
  }

  /** A POJO is a bean. Spark has no encoder that writes a record, so that becomes a row first. */
  public static ConnectEncoder struct(
      GeneratedClass target, List<Field> fields, List<ConnectEncoder> values) {
    List<AgnosticEncoder<?>> encoders =
        values.stream().map(value -> value.agnostic).collect(toList());
    if (!target.isRecord) {
      return new ConnectEncoder(AgnosticTypes.bean(target, fields, encoders));
    }
    return new ConnectEncoder(
        (AgnosticEncoder<?>)
            SparkInternals.construct(
                SparkInternals.classNamed(AgnosticEncoders.class.getName() + TRANSFORMING),
                AgnosticTypes.tagOf(target.type),
                AgnosticTypes.row(target, fields, encoders),
                new RecordRowCodec(target),
                /* nullable */ true));
  }

  /** The client's form of {@code CatalystRows.encoder}. */
  public static Encoder<Row> ofRows(StructType schema) {
    return RowEncoder.encoderFor(schema, /* lenient */ true);
  }

  /** The caller vouches for {@code T}. */
  @SuppressWarnings("unchecked")
  public <T> Encoder<T> toEncoder() {
    return (Encoder<T>) agnostic;
  }
}
