package dev.jsonsample.internal.core.json.codegen;

import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.io.Serializable;
import java.lang.System.Logger.Level;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whether and when a read generates code, and what compiles it. Immutable. */
public final class Codegen implements Serializable {
  /** Generates nothing. */
  public static final Codegen OFF = new Codegen(null, Long.MAX_VALUE);

  /** How often, in bytes, a reader looks at its counts. Less data than this costs nothing more. */
  private static final int REVIEW_BYTES = 1 << 20;

  /**
   * Compiling takes Janino and the JIT some milliseconds for each field, and saves about a
   * nanosecond for each byte. So it waits until the JVM has read enough to expect much more: the
   * bytes of so many reviews, and of a few more for each field.
   */
  private static final int MIN_REVIEWS = 128;

  private static final int REVIEWS_PER_FIELD = 4;

  private static final long serialVersionUID = 1;

  private final @Nullable SourceCompiler compiler;
  private final long reviewBytes;

  Codegen(@Nullable SourceCompiler compiler, long reviewBytes) {
    this.compiler = compiler;
    this.reviewBytes = reviewBytes;
  }

  /** Generates code where it is expected to win or, by a user's choice, always or never. */
  public static Codegen of(SourceCompiler compiler, Optional<Boolean> choice) {
    return choice.orElse(true) ? new Codegen(compiler, choice.isPresent() ? 0 : REVIEW_BYTES) : OFF;
  }

  /** Lets a decoder read with generated code, in time, and returns it. */
  public RecordDecoder specialize(RecordDecoder decoder) {
    if (compiler != null) {
      decoder.readWith(new AdaptiveDecoder(decoder, this)::read);
    }
    return decoder;
  }

  /** Whether generated code is used from the first record on, even where it loses. */
  boolean isForced() {
    return reviewBytes == 0;
  }

  /** How many bytes a reader handles between two looks at its counts. */
  public long reviewBytes() {
    return reviewBytes;
  }

  /** How many bytes of such records general code handles, in this JVM, before any is generated. */
  public long thresholdFor(Struct schema) {
    long fields = SchemaNode.root(schema).preOrder().size();
    return reviewBytes * (MIN_REVIEWS + REVIEWS_PER_FIELD * fields);
  }

  /** The class, or nothing if it does not compile: a read need not fail for want of speed. */
  public <T> Optional<Class<? extends T>> compile(String className, String source, Class<T> base) {
    try {
      return Optional.ofNullable(compiler).map(each -> each.compile(className, source, base));
    } catch (RuntimeException | LinkageError failure) {
      if (isForced()) {
        throw failure;
      }
      System.getLogger(Codegen.class.getName())
          .log(Level.WARNING, "Reading JSON with no generated " + className, failure);
      return Optional.empty();
    }
  }

  /** Calls the one constructor of a generated class. */
  public static <T> T newInstance(Class<T> type, Object argument) {
    try {
      return type.cast(type.getConstructors()[0].newInstance(argument));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot create the generated class " + type.getName(), e);
    }
  }
}
