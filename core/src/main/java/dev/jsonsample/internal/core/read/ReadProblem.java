package dev.jsonsample.internal.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is wrong with a JSON or CSV record, and where. Immutable. */
public final class ReadProblem implements Serializable {
  private static final long serialVersionUID = 1;

  /** The struct that stands for a problem in a row. {@link #values} gives its fields. */
  public static final Struct TYPE =
      new Struct(
          List.of(
              new Field("file", Scalar.STRING),
              new Field("offset", Scalar.BIGINT),
              new Field("path", Scalar.STRING),
              new Field("message", Scalar.STRING),
              new Field("text", Scalar.STRING),
              new Field("bytes", Scalar.BINARY)));

  private final @Nullable String file;
  private final @Nullable Long offset;
  private final String path;
  private final String message;

  /**
   * Describes a problem.
   *
   * @param file null if the input is no file
   * @param offset the byte of the input at which the fault is, or null if that is not known
   * @param path the field, as in {@code items[2].id}, or empty for the record as a whole
   */
  public ReadProblem(@Nullable String file, @Nullable Long offset, String path, String message) {
    this.file = file;
    this.offset = offset;
    this.path = path;
    this.message = message;
  }

  /** A problem of a whole input, which has no position in it. */
  public static ReadProblem ofInput(@Nullable String file, String message) {
    return new ReadProblem(file, null, "", message);
  }

  public @Nullable String file() {
    return file;
  }

  public @Nullable Long offset() {
    return offset;
  }

  public String path() {
    return path;
  }

  public String message() {
    return message;
  }

  /** The same problem, with one more sentence in its message. */
  public ReadProblem followedBy(String sentence) {
    return new ReadProblem(file, offset, path, message + " " + sentence);
  }

  /**
   * The values of {@link #TYPE}'s fields, with text as a {@link ByteBuffer} of UTF-8.
   *
   * @param text the record, in valid UTF-8
   * @param undecodable the record's bytes, if the text had to replace some of them
   */
  public @Nullable Object[] values(ByteBuffer text, @Nullable ByteBuffer undecodable) {
    byte[] bytes = null;
    if (undecodable != null) {
      bytes = new byte[undecodable.remaining()];
      undecodable.duplicate().get(bytes);
    }
    return new Object[] {
      file == null ? null : utf8(file), offset, utf8(path), utf8(message), text, bytes
    };
  }

  /** The same for a record whose bytes should be UTF-8. */
  public @Nullable Object[] values(byte[] input, int start, int end) {
    ByteBuffer bytes = ByteBuffer.wrap(input, start, end - start);
    return Utf8Transcoder.decodes(UTF_8.newDecoder(), bytes)
        ? values(bytes, null)
        : values(ByteBuffer.wrap(RescuedText.repair(input, start, end)), bytes);
  }

  private static ByteBuffer utf8(String text) {
    return ByteBuffer.wrap(text.getBytes(UTF_8));
  }
}
