package dev.jsonsample.internal.core.define;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.frame.UnicodeDetector;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Objects;
import java.util.zip.GZIPInputStream;

/** One JSON or CSV sample of an annotation, which is read as a stream, as often as needed. */
final class Sample {
  private static final int UNZIP_BUFFER_BYTES = 64 * 1024;

  /** What messages call it: the resource path, or {@code json[0]} for an inline sample. */
  final String name;

  /** Where the annotation names it. */
  final Anchor anchor;

  /** Its bytes as they are stored. */
  private final Resource stored;

  /** See {@link Resources#areData}. */
  private final boolean isData;

  Sample(String name, Anchor anchor, Resource stored) {
    this(name, anchor, stored, /* isData= */ false);
  }

  Sample(String name, Anchor anchor, Resource stored, boolean isData) {

    this.name = name;
    this.anchor = anchor;
    this.stored = stored;
    this.isData = isData;
  }

  /** The sample at a position in the annotation's {@code json} attribute. */
  static Sample inline(int index, String json) {
    return new Sample(
        "json[" + index + "]",
        new Anchor("json", index),
        () -> new ByteArrayInputStream(json.getBytes(UTF_8)));
  }

  /** The content, unzipped. Reading past the size limit throws a {@link Refusal}. */
  InputStream open() throws IOException {
    InputStream in = stored.open();
    if (isData) {
      return in;
    }
    try {
      return new LimitedInputStream(
          name.endsWith(".gz") ? new GZIPInputStream(in, UNZIP_BUFFER_BYTES) : in,
          () -> refusal(Problem.SAMPLE_TOO_LARGE, name));
    } catch (IOException | Refusal e) {
      in.close();
      throw e;
    }
  }

  /** The content of a JSON file in UTF-8. */
  InputStream openAsUtf8() throws IOException {
    return UnicodeDetector.toUtf8(open());
  }

  /** The SHA-256 of the stored bytes, in hex. */
  String digest() {
    try (DigestInputStream in =
        new DigestInputStream(stored.open(), MessageDigest.getInstance("SHA-256"))) {
      in.transferTo(OutputStream.nullOutputStream());
      return String.format("%064x", new BigInteger(1, in.getMessageDigest().digest()));
    } catch (IOException e) {
      throw unreadable(e);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }

  /** The error for a failure to read this sample's bytes. */
  Refusal unreadable(IOException cause) {
    String reason = Objects.requireNonNullElse(cause.getMessage(), "it ends too soon");
    return refusal(Problem.SAMPLE_UNREADABLE, name, reason);
  }

  /** An error about this sample. */
  Refusal refusal(Problem problem, Object... arguments) {
    return new Refusal(problem, anchor, arguments);
  }
}
