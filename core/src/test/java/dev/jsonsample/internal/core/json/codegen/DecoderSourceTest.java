package dev.jsonsample.internal.core.json.codegen;

import static dev.jsonsample.internal.core.schema.Scalar.BIGINT;
import static dev.jsonsample.internal.core.schema.Scalar.BOOLEAN;
import static dev.jsonsample.internal.core.schema.Scalar.DOUBLE;
import static dev.jsonsample.internal.core.schema.Scalar.INT;
import static dev.jsonsample.internal.core.schema.Scalar.STRING;
import static dev.jsonsample.internal.core.schema.Scalar.TIMESTAMP;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.TapeValues;
import dev.jsonsample.internal.core.json.parse.Cursors;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.codehaus.janino.util.ClassFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecoderSourceTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden/SchemaDecoder.txt");

  private static final Struct ORDER =
      new Struct(
          List.of(
              new Field("at", TIMESTAMP),
              new Field("id", BIGINT),
              new Field("items", new ArrayOf(new Struct(List.of(new Field("price", DOUBLE))))),
              new Field("note", STRING),
              new Field("paid", BOOLEAN),
              new Field("stock", new MapOf(INT))));

  private static final String[] ORDERS = {
    "{'id':1,'at':'2024-03-01T10:00:00Z','note':null,'items':[{'sku':'a','price':1.5}]}",
    "{'id':2,'note':'Ring twice','paid':true,'trace':{'hops':[3]},'stock':{'a':4}}"
  };

  private RecordDecoder general;

  @Test
  void theSourceIsAsCommitted() throws IOException {
    String source = generate(ORDER, ORDERS).source;
    if (System.getProperty("golden.update") != null) {
      Files.writeString(GOLDEN, source);
    }
    assertThat(source)
        .as("To accept the change, run this test with -Dgolden.update")
        .isEqualToNormalizingNewlines(Files.readString(GOLDEN));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'id':7,'note':'é\\n','paid':false,'trace':{'hops':[]},'stock':{'b':null,'b':-1}}",
        "{'id':-12345678901,'at':null,'items':[ {'sku':'b'} , null ],'note':[5]}",
        "{'id':1e2,'note':'Ring twice','items':[{'sku':7,'price':NaN}]}",
        "{'id':null }"
      })
  void absentKeysAndUnusualValuesAreNoMiss(String record) {
    Generating generating = generate(ORDER, ORDERS[0], ORDERS[1], "{'id':1,'items':[],'note':''}");
    assertThat(missedBytes(generating, record)).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'id': 1, 'note': 'a', 'items': [{'price': 1.5}, {'price': 2}]}",
        "{ 'id' : 1 , 'note' : 'a' , 'items' : [ { 'price' : 1.5 } ] }",
        "{\r\n\t'id': 1,\r\n\t'items': [\r\n\t\t{\r\n\t\t\t'price': 1.5\r\n\t\t}\r\n\t]\r\n}",
        "{'\\u0069d':1}"
      })
  void learnsAnySpelling(String record) {
    assertThat(missedBytes(generate(ORDER, record), record)).isZero();
  }

  @Test
  void learnsSeveralOrdersAndStillSeesARepeatedKey() {
    String[] orders = {"{'at':null,'id':1,'note':'a'}", "{'at':null,'note':'b','id':2}"};
    Generating generating = generate(ORDER, orders);

    assertThat(orders).allMatch(record -> missedBytes(generating, record) == 0);
    assertThat(missedBytes(generating, "{'at':null,'note':'a','id':1,'note':null}"))
        .isEqualTo(",'note':null}".length());
    assertThat(general.cursor().sparkMayDiffer()).isTrue();
  }

  @Test
  void leavesTheRestOfAnObjectToTheGeneralDecoderFromAnUnforeseenKeyOn() {
    assertThat(missedBytes(generate(ORDER, ORDERS), "{'id':1,'new':0,'paid':true}"))
        .isEqualTo(",'new':0,'paid':true}".length());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'id':1{'id':1}",
        "{,'note':null}",
        "{'id':1,}",
        "{'id':01}",
        "{'id':1,'items':[{'sku':'a'},]}",
        "{'id':1,'items':[{'sku':'a'}}}",
        "{'id':1,'items':[{'sku':'\t'}]}",
        "{'id':1,'items':[{'sku':'\\x'}]}",
        "{'id':1,'trace':{'hops':[3.]}}",
        "{'id':1,'paid':trueish}",
        "{'id':1,'stock':{'a':2147483648}}",
        "{'id':1,'Paid':true}"
      })
  void givesUpOnABadRecordEvenWhereItOnlySkips(String record) {
    Generating generating = generate(ORDER, ORDERS[0], ORDERS[1], "{'stock':{'a':123456789}}");
    Cursors.pointTo(general.cursor(), record.replace('\'', '"'));

    assertThat(generating.generated.read()).isFalse();
    assertThat(general.cursor().position()).isZero();
  }

  @Test
  void keysEnterTheSourceOnlyAsNumbers() {
    String key = "evil\"); */ %s \\u000a {";
    String record = "{" + JsonText.quote(key) + ":1,\"evil\":2}";
    Generating generating = generate(new Struct(List.of(new Field(key, BIGINT))), record);

    assertThat(generating.source).doesNotContain("evil");
    assertThat(missedBytes(generating, record)).isZero();
  }

  @Test
  void noMethodIsTooLongForTheJitAtTenThousandFields() {
    List<Field> fields =
        IntStream.range(0, 10_000)
            .mapToObj(
                i -> new Field("k".repeat(i < 20 ? 120 : 1) + i, i % 2 == 0 ? STRING : BIGINT))
            .collect(toList());
    String record = fields.stream().map(f -> "'" + f.key() + "':1").collect(joining(",", "{", "}"));
    Generating generating = generate(new Struct(fields), record);

    assertThat(missedBytes(generating, record)).isLessThan(record.length());
    ClassFile compiled = Generating.compiled(generating.source).getClassFiles()[0];
    assertThat(compiled.methodInfos)
        .hasSizeGreaterThan(100)
        .flatMap(method -> List.of(method.getAttributes()))
        .filteredOn(ClassFile.CodeAttribute.class::isInstance)
        .allMatch(code -> ((ClassFile.CodeAttribute) code).code.length < 8000);
  }

  @Test
  void thousandsOfLongKeysFitTheConstantPool() {
    Random random = new Random(1);
    Supplier<String> key = () -> new BigInteger(496, random).toString(16);
    assertCompiles(Stream.generate(key), BIGINT, "1");
  }

  @Test
  void thousandsOfContainersFitTheConstructor() {
    Stream<String> keys = Stream.iterate(0, i -> i + 1).map(i -> "k" + i);
    assertCompiles(keys, new MapOf(new ArrayOf(STRING)), "{'a':[]}");
  }

  private void assertCompiles(Stream<String> keys, Type type, String value) {
    List<Field> fields = keys.limit(2100).map(key -> new Field(key, type)).collect(toList());
    String record =
        fields.stream().map(f -> "'" + f.key() + "':" + value).collect(joining(",", "{", "}"));
    assertThat(missedBytes(generate(new Struct(fields), record), record))
        .isLessThan(record.length());
  }

  private Generating generate(Struct schema, String... sample) {
    TimeSettings times = new TimeSettings(ZoneOffset.UTC, Map.of());
    general = RecordDecoder.builder(new JsonCursor(true), schema, times).build();
    return new Generating(
        general, Stream.of(sample).map(s -> s.replace('\'', '"')).collect(toList()));
  }

  /** Asserts that the generated decoder gives the general one's values, and does not give up. */
  private long missedBytes(Generating generating, String record) {
    Cursors.pointTo(general.cursor(), record.replace('\'', '"'));
    general.read();
    Object expected = TapeValues.of(general.tape());
    general.cursor().moveTo(0);
    generating.generated.missedBytes = 0;
    assertThat(generating.generated.read()).isTrue();
    assertThat(TapeValues.of(general.tape())).isEqualTo(expected);
    return generating.generated.missedBytes;
  }
}
