package dev.jsonsample.internal.core.infer;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;

/**
 * What some records have shown. The summaries of the parts of the data can be made anywhere, and
 * merged in any order.
 *
 * @param <S> the kind of summary, which merges only with its own kind
 */
public interface Summary<S extends Summary<S>> extends Serializable {
  /** Adds all that the other has seen, and returns this one. */
  S merge(S other);

  /** How many records it has seen. */
  long records();

  /** The form in which it goes from one JVM of a job to another, whatever Spark's serializer. */
  default byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(this);
    }
    return bytes.toByteArray();
  }

  /** The reverse of {@link #toBytes}. */
  static <S> S fromBytes(byte[] bytes, Class<S> type) {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      return type.cast(in.readObject());
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException("The driver and the executors differ in their jars.", e);
    }
  }
}
