package dev.jsonsample.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.codegen.AdaptiveDecoder;
import dev.jsonsample.internal.core.json.codegen.Codegen;
import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.RecordPlan;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.value.TimeSettings;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.row.JaninoCompiler;
import dev.jsonsample.internal.spark.row.UnsafeRowSink;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.spark.sql.types.StructType;

/** The general decoder and row writer, and generated ones, which must agree on any input. */
final class DecoderPair {
  /** Two writers' records of {@link ParserFuzzer}'s schema, with each form that has a branch. */
  private static final List<String> SAMPLE =
      List.of(
          "{'s':'a','l':1,'y':1,'d':1.5,'b':true,'w':1,'i':[1],'m':{'k':['v']},'u':{'v':[1.5]},"
              + "'a':[{'s':'a text of more than two words','a_key_of_many_words':123456789}]}",
          "{'s':null,'l':1234567890,'d':1,'b':null,'i':null,'u':{'v':[1,'a',true,null,{},[]]}}",
          "{'l':1,'s':'a','a':[{'a_key_of_many_words':1}]}",
          "{'s': 'a', 'l': 1, 'd': 1.5, 'b': true, 'a': [{'s': null, 'a_key_of_many_words': 1}]}");

  private final Function<byte[], List<Object>> general;
  private final Function<byte[], List<Object>> generated;

  private DecoderPair(StructType schema, StructType columns, Map<String, String> options) {
    Struct struct = SparkTypes.structOf(schema);
    Function<Codegen, RecordPlan> plan =
        codegen ->
            new RecordPlan(
                struct,
                SparkTypes.structOf(columns),
                new JsonOptions(new Options(options)),
                codegen);
    Codegen forced = Codegen.of(JaninoCompiler.INSTANCE, Optional.of(true));
    general = reader(plan.apply(Codegen.OFF), columns.size());
    generated = reader(plan.apply(forced), columns.size());
    long served = AdaptiveDecoder.CACHE.bytesServed().sum();
    for (int i = 0; i < 200; i++) { // Enough to complete the sample.
      check(SAMPLE.get(i % SAMPLE.size()).replace('\'', '"').getBytes(UTF_8));
    }
    assertThat(AdaptiveDecoder.CACHE.bytesServed().sum()).isGreaterThan(served);
  }

  /** Pairs that read every field, a few, none, and every field with rescuing. */
  static List<DecoderPair> of(StructType schema) {
    StructType few = StructType.fromDDL("l BIGINT, a ARRAY<STRUCT<s:STRING>>");
    StructType rescuing = schema.add("_rescued", "string");
    return List.of(
        new DecoderPair(schema, schema, Map.of()),
        new DecoderPair(schema, few, Map.of()),
        new DecoderPair(schema, new StructType(), Map.of()),
        new DecoderPair(rescuing, rescuing, Map.of("rescuedColumn", "_rescued")));
  }

  void check(byte[] record) {
    assertThat(generated.apply(record))
        .as(() -> new String(record, UTF_8))
        .isEqualTo(general.apply(record));
  }

  /** Gives all that a caller can learn from the read of a record. */
  private static Function<byte[], List<Object>> reader(RecordPlan plan, int columns) {
    JsonCursor in = new JsonCursor(false);
    RecordDecoder decoder = plan.newDecoder(in, new TimeSettings(ZoneOffset.UTC, Map.of()));
    UnsafeRowSink sink = new UnsafeRowSink(decoder.tape(), columns, plan.codegen());
    return record -> {
      in.pointTo(Arrays.copyOf(record, record.length + JsonCursor.PADDING), 0, record.length);
      try {
        decoder.read();
      } catch (SyntaxError error) {
        return List.of(error.position(), error.expected());
      }
      List<Object> violations =
          decoder.violations().stream()
              .map(each -> List.of(each.kind(), each.exactPath(), each.start(), each.end()))
              .collect(toList());
      return List.of(sink.row().copy(), violations, in.position(), in.sparkMayDiffer());
    };
  }
}
