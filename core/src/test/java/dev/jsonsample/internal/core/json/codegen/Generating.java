package dev.jsonsample.internal.core.json.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.parse.Cursors;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/** A decoder that is generated from given records, for a test to run beside the general one. */
public final class Generating {
  /** So many equal records complete a sample. */
  public static final int WHOLE_SAMPLE = 100;

  /** Many tests generate the same source. */
  private static final Map<String, SimpleCompiler> COMPILED = new HashMap<>();

  static final SourceCompiler JANINO =
      new SourceCompiler() {
        @Override
        public <T> Class<? extends T> compile(String className, String source, Class<T> base) {
          try {
            return compiled(source).getClassLoader().loadClass(className).asSubclass(base);
          } catch (ClassNotFoundException e) {
            throw new AssertionError(source, e);
          }
        }
      };

  public static final Codegen FORCED = Codegen.of(JANINO, Optional.of(true));

  final String source;
  final GeneratedDecoder generated;
  private final RecordDecoder general;

  public Generating(RecordDecoder general, List<String> sample) {
    RecordSampler sampler = new RecordSampler(general);
    for (String record : sample) {
      Cursors.pointTo(general.cursor(), record);
      sampler.sample();
    }
    this.general = general;
    this.source = DecoderSource.of(sampler);
    try {
      this.generated =
          JANINO
              .compile(DecoderSource.CLASS_NAME, source, GeneratedDecoder.class)
              .getConstructor(RecordDecoder.class)
              .newInstance(general);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(source, e);
    }
  }

  static SimpleCompiler compiled(String source) {
    return COMPILED.computeIfAbsent(source, Generating::cook);
  }

  private static SimpleCompiler cook(String source) {
    SimpleCompiler compiler = new SimpleCompiler();
    compiler.setParentClassLoader(Generating.class.getClassLoader());
    try {
      compiler.cook(source);
    } catch (CompileException e) {
      throw new AssertionError(source, e);
    }
    return compiler;
  }

  /** How many bytes generated decoders have read for readers in this JVM. */
  public static long bytesServed() {
    return AdaptiveDecoder.CACHE.bytesServed().sum();
  }

  /**
   * Reads the record at the cursor, and asserts which decoder did. The generated one may give up
   * only on an array or a bad record, or on a repeated key, whose first value may be bad.
   */
  public void read() {
    boolean isObject = general.cursor().peek() == '{';
    if (!generated.read()) {
      general.readGenerally();
      assertThat(!isObject || !general.violations().isEmpty() || general.cursor().sparkMayDiffer())
          .as("The generated decoder had a reason to give up")
          .isTrue();
    }
  }
}
