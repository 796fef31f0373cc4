package dev.jsonsample.internal.core.json.codegen;

import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads each record with a generated decoder or with the general one, and chooses by counting
 * bytes. The choice changes the speed and never the result. For one thread.
 *
 * <p>It starts with the general decoder, and reviews the choice at intervals:
 *
 * <ul>
 *   <li>It drops a generated decoder that has left too much to the general one, as when the keys
 *       change their order or many records are bad.
 *   <li>If it has none, it takes a cached class that it has not dropped lately.
 *   <li>If there is none, and one is due, it samples the next records and generates a class.
 * </ul>
 */
public final class AdaptiveDecoder {
  public static final ClassCache<GeneratedDecoder> CACHE = new ClassCache<>();

  /** A generated decoder is dropped if it misses more than one byte in so many. */
  private static final int TOLERATED_MISSES = 4;

  /** After so many reviews, the classes that were dropped may be tried again. */
  private static final int REVIEWS_TO_FORGET = 64;

  private final RecordDecoder general;
  private final JsonCursor in;
  private final Codegen codegen;
  private final long reviewBytes;
  private final Set<Class<?>> dropped = new HashSet<>();
  private @Nullable SchemaClasses<GeneratedDecoder> cached;
  private @Nullable RecordSampler sampler;
  private @Nullable GeneratedDecoder generated;
  private long threshold;
  private int reviews;

  /** The length of the well-formed records since the last review. */
  private long bytes;

  AdaptiveDecoder(RecordDecoder general, Codegen codegen) {
    this.general = general;
    this.in = general.cursor();
    this.codegen = codegen;
    this.reviewBytes = codegen.reviewBytes();
  }

  /** As {@link RecordDecoder#read}. */
  void read() {
    // Malformed records show only as missed bytes.
    if (bytes >= reviewBytes || (generated != null && generated.missedBytes > reviewBytes)) {
      review();
    }
    if (sampler != null) {
      sample(sampler);
    }
    int start = in.position();
    if (generated == null || !generated.read()) {
      general.readGenerally();
    }
    bytes += in.position() - start;
  }

  private void review() {
    if (++reviews % REVIEWS_TO_FORGET == 0) {
      dropped.clear();
    }
    if (generated != null) {
      judge(generated);
    }
    if (generated == null && sampler == null) {
      choose();
    }
    bytes = 0;
  }

  private void judge(GeneratedDecoder current) {
    CACHE.bytesServed().add(Math.max(0, bytes - current.missedBytes));
    if (current.missedBytes > bytes / TOLERATED_MISSES && !codegen.isForced()) {
      dropped.add(current.getClass());
      generated = null;
    }
    current.missedBytes = 0;
  }

  private void choose() {
    SchemaClasses<GeneratedDecoder> classes = cached();
    classes.classes().stream()
        .filter(each -> !dropped.contains(each))
        .findFirst()
        .ifPresent(this::use);
    if (generated == null && classes.isDueAfter(bytes, threshold)) {
      sampler = new RecordSampler(general);
    }
  }

  private SchemaClasses<GeneratedDecoder> cached() {
    if (cached == null) {
      cached = CACHE.of(general.signature());
      threshold = codegen.thresholdFor(general.schema());
    }
    return cached;
  }

  private void sample(RecordSampler sample) {
    sample.sample();
    if (sample.isComplete()) {
      sampler = null;
      if (sample.promisesGain() || codegen.isForced()) {
        generate(sample).ifPresent(cached()::add);
      }
    } else if (codegen.isForced() && (sample.records() == 1 || sample.records() == 16)) {
      // A forced read does not wait for the whole sample. No other task gets these classes.
      generate(sample);
    }
  }

  private Optional<Class<? extends GeneratedDecoder>> generate(RecordSampler sample) {
    Optional<Class<? extends GeneratedDecoder>> compiled =
        codegen.compile(DecoderSource.CLASS_NAME, DecoderSource.of(sample), GeneratedDecoder.class);
    compiled.ifPresent(this::use);
    return compiled;
  }

  private void use(Class<? extends GeneratedDecoder> type) {
    generated = Codegen.newInstance(type, general);
  }
}
