package dev.jsonsample.internal.spark.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.spark.TaskContext$;
import org.apache.spark.TaskContextImpl;
import org.apache.spark.TaskKilledException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadAheadStreamTest {
  private static final Codecs.Decompression AS_IT_IS = compressed -> compressed;
  private static final byte[] CONTENT = new byte[5_000_000];

  static {
    new Random(1).nextBytes(CONTENT);
  }

  private final AtomicReference<Thread> second = new AtomicReference<>();
  private final Set<Thread> readersOfFile = ConcurrentHashMap.newKeySet();
  private boolean fileIsClosed;

  @AfterEach
  void closingEndedTheThreadAndClosedTheFile() {
    assertThat(second.get()).isNotSameAs(Thread.currentThread());
    assertThat(second.get().isAlive()).isFalse();
    assertThat(fileIsClosed).isTrue();
    assertThat(readersOfFile).isSubsetOf(Thread.currentThread());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 256 << 10, 5_000_000})
  void givesEveryByte(int length) throws IOException {
    try (InputStream in = open(new ByteArrayInputStream(CONTENT, 0, length), AS_IT_IS)) {
      assertThat(Arrays.mismatch(in.readAllBytes(), Arrays.copyOf(CONTENT, length))).isEqualTo(-1);
    }
  }

  @Test
  void aFailureOfTheFileComesAfterTheBytesBeforeIt() throws IOException {
    IOException failure = new IOException("bad disk");
    InputStream broken =
        new InputStream() {
          @Override
          public int read() throws IOException {
            throw failure;
          }

          @Override
          public int read(byte[] target, int offset, int length) throws IOException {
            return read();
          }
        };
    try (InputStream in =
        open(new SequenceInputStream(new ByteArrayInputStream(CONTENT), broken), AS_IT_IS)) {
      assertThat(in.readNBytes(CONTENT.length).length).isEqualTo(CONTENT.length);
      assertThatThrownBy(in::read).isSameAs(failure);
    }
  }

  @Test
  void anErrorOnTheSecondThreadReachesTheTask() throws IOException {
    Error failure = new UnsatisfiedLinkError("no codec");
    Codecs.Decompression failing =
        compressed -> {
          throw failure;
        };
    try (InputStream in = open(new ByteArrayInputStream(CONTENT), failing)) {
      assertThatThrownBy(in::read).isSameAs(failure);
    }
  }

  @Test
  void readsOnlySoFarAheadAndClosesOnAnInterruptedThread() throws IOException {
    ByteArrayInputStream file = new ByteArrayInputStream(CONTENT);
    try (InputStream in = open(file, AS_IT_IS)) {
      assertThat(in.read()).isEqualTo(Byte.toUnsignedInt(CONTENT[0]));
      Thread.currentThread().interrupt();
    }
    assertThat(Thread.interrupted()).isTrue();
    assertThat(file.available()).isGreaterThan(CONTENT.length / 2);
  }

  @Test
  void aCancelledTaskStopsAtItsNextRead() throws IOException {
    TaskContextImpl task = TaskContext$.MODULE$.empty();
    TaskContext$.MODULE$.setTaskContext(task);
    try (InputStream in = open(new ByteArrayInputStream(CONTENT), AS_IT_IS)) {
      assertThat(in.read()).isNotNegative();
      task.markInterrupted("cancelled");
      assertThatThrownBy(in::read).isInstanceOf(TaskKilledException.class);
    } finally {
      TaskContext$.MODULE$.unset();
    }
  }

  private InputStream open(InputStream content, Codecs.Decompression decompression) {
    InputStream file =
        new FilterInputStream(content) {
          @Override
          public int read(byte[] target, int offset, int length) throws IOException {
            readersOfFile.add(Thread.currentThread());
            return in.read(target, offset, length);
          }

          @Override
          public void close() {
            fileIsClosed = true;
          }
        };
    return new ReadAheadStream(
        file,
        compressed -> {
          second.set(Thread.currentThread());
          return decompression.of(compressed);
        });
  }
}
