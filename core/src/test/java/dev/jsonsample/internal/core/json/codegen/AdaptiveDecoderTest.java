package dev.jsonsample.internal.core.json.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.TapeValues;
import dev.jsonsample.internal.core.json.parse.Cursors;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;

/** Reviews come every ten records here, so a class is due after some 1,450. */
class AdaptiveDecoderTest {
  private static final String FORWARD = "{\"a\":1,\"b\":2}";
  private static final String BACKWARD = "{\"b\":2,\"a\":1}";
  private static final int UNTIL_GENERATED = 1650;

  private final CountingCompiler compiler = new CountingCompiler();
  private final Codegen codegen = new Codegen(compiler, 10L * FORWARD.length());
  private Struct schema;

  /** The cache is the JVM's, so each test has a schema of its own. */
  @BeforeEach
  void defineSchema(TestInfo test) {
    schema =
        new Struct(
            List.of(
                new Field("a", Scalar.INT),
                new Field("b", Scalar.INT),
                new Field(test.getDisplayName(), Scalar.INT)));
  }

  @Test
  void aSmallInputGeneratesNothing() {
    assertThat(shareGenerated(newDecoder(Codegen.of(compiler, Optional.empty())), FORWARD, 9999))
        .isZero();
    assertThat(compiler.calls).isZero();
  }

  @Test
  void tasksCountTogetherAndShareOneClass() {
    for (int task = 0; task < 4; task++) {
      assertThat(shareGenerated(newDecoder(codegen), FORWARD, 340)).isZero();
    }
    assertThat(shareGenerated(newDecoder(codegen), FORWARD, 340)).isPositive();
    assertThat(shareGenerated(newDecoder(codegen), FORWARD, 340)).isGreaterThan(0.9);
    assertThat(compiler.calls).isOne();
  }

  @Test
  void followsAChangeOfKeyOrderAndChangesBackWithNoCompiling() {
    RecordDecoder decoder = newDecoder(codegen);
    shareGenerated(decoder, FORWARD, UNTIL_GENERATED);

    assertThat(shareGenerated(decoder, BACKWARD, UNTIL_GENERATED)).isLessThan(0.02);
    shareGenerated(decoder, BACKWARD, UNTIL_GENERATED);
    assertThat(shareGenerated(decoder, BACKWARD, 300)).isGreaterThan(0.9);
    shareGenerated(decoder, FORWARD, 700);
    assertThat(shareGenerated(decoder, FORWARD, 300)).isGreaterThan(0.9);
    assertThat(compiler.calls).isEqualTo(2);
  }

  @Test
  void dropsAGeneratedDecoderAmidMalformedRecords() {
    RecordDecoder decoder = newDecoder(codegen);
    shareGenerated(decoder, FORWARD, UNTIL_GENERATED);
    for (int i = 0; i < 20; i++) {
      Cursors.pointTo(decoder.cursor(), "{\"a\":1,\"b\":2]");
      assertThatThrownBy(decoder::read).isInstanceOf(SyntaxError.class).hasMessage("',' or '}'");
    }
    assertThat(shareGenerated(decoder, FORWARD, 100)).isZero();
  }

  @Test
  void keysThatAreDataGenerateNothing() {
    IntFunction<String> records = i -> "{\"a\":1,\"k" + i + "\":0,\"b\":2}";
    assertThat(shareGenerated(newDecoder(codegen), records, 2 * UNTIL_GENERATED)).isZero();
    assertThat(compiler.calls).isZero();
  }

  @Test
  void theOptionOverridesTheCounts() {
    assertThat(shareGenerated(newDecoder(Codegen.of(compiler, Optional.of(true))), FORWARD, 2))
        .isEqualTo(0.5); // Each record is counted when the next one is read.
    assertThat(Codegen.of(compiler, Optional.of(false))).isSameAs(Codegen.OFF);
  }

  @Test
  void aFailureToCompileFailsOnlyAForcedRead() {
    compiler.isBroken = true;
    assertThat(shareGenerated(newDecoder(codegen), FORWARD, 2 * UNTIL_GENERATED)).isZero();
    assertThat(compiler.calls).isOne();

    RecordDecoder forced = newDecoder(Codegen.of(compiler, Optional.of(true)));
    assertThatThrownBy(() -> shareGenerated(forced, FORWARD, 1)).hasMessage("no compiler");
  }

  @Test
  void theCacheKeepsTheLatestSchemasAndClasses() {
    ClassCache<Object> cache = new ClassCache<>();
    SchemaClasses<Object> inUse = cache.of("in use");
    SchemaClasses<Object> idle = cache.of("idle");
    for (int i = 0; i < ClassCache.MAX_SCHEMAS; i++) {
      cache.of(i);
      cache.of("in use").add(String.class);
    }
    assertThat(cache.of("in use")).isSameAs(inUse);
    assertThat(inUse.classes()).hasSize(SchemaClasses.MAX_CLASSES);
    assertThat(cache.of("idle")).isNotSameAs(idle);
  }

  private RecordDecoder newDecoder(Codegen settings) {
    TimeSettings times = new TimeSettings(ZoneOffset.UTC, Map.of());
    return settings.specialize(RecordDecoder.builder(new JsonCursor(false), schema, times).build());
  }

  private static double shareGenerated(RecordDecoder decoder, String record, int count) {
    return shareGenerated(decoder, i -> record, count);
  }

  /** Reads and checks records, and returns the share of their bytes that generated code read. */
  private static double shareGenerated(
      RecordDecoder decoder, IntFunction<String> records, int count) {
    long before = Generating.bytesServed();
    double bytes = 0;
    for (int i = 0; i < count; i++) {
      bytes += Cursors.pointTo(decoder.cursor(), records.apply(i)).limit();
      decoder.read();
      assertThat(TapeValues.of(decoder.tape())).isEqualTo(Map.of("a", 1, "b", 2));
    }
    return (Generating.bytesServed() - before) / bytes;
  }

  private static final class CountingCompiler implements SourceCompiler {
    int calls;
    boolean isBroken;

    @Override
    public <T> Class<? extends T> compile(String className, String source, Class<T> base) {
      calls++;
      if (isBroken) {
        throw new NoClassDefFoundError("no compiler");
      }
      return Generating.JANINO.compile(className, source, base);
    }
  }
}
