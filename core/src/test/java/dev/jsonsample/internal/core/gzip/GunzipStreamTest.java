package dev.jsonsample.internal.core.gzip;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import org.junit.jupiter.api.Test;

/** The JDK's zlib is the oracle. */
class GunzipStreamTest {
  private static final byte[] HEADER = {0x1F, (byte) 0x8B, 8, 0, 0, 0, 0, 0, 0, 0};
  private static final int TRAILER_BYTES = 8;

  private final Random random = new Random(1);

  @Test
  void inflatesWhateverZlibWrites() throws IOException {
    for (int round = 0; round < 120; round++) {
      byte[] content = content(round % 20 == 0 ? 700_000 : random.nextInt(1 << random.nextInt(17)));

      assertThat(Arrays.mismatch(gunzip(member(content)), content))
          .as("round %d", round)
          .isEqualTo(-1);
    }
  }

  @Test
  void joinsMembers() throws IOException {
    byte[] first = content(300_000);
    byte[] last = content(50);

    assertThat(gunzip(join(member(first), member(new byte[0]), member(last))))
        .isEqualTo(join(first, last));
  }

  @Test
  void passesTheOptionalPartsOfAHeaderAndChecksItsCrc() throws IOException {
    byte[] header = join(HEADER, "\3\0x\0zname\0comment\0".getBytes(UTF_8));
    header[3] = 0x1F;
    byte[] content = content(100);
    byte[] plain = member(content);
    byte[] file =
        join(
            header,
            Arrays.copyOf(trailer(header), 2),
            Arrays.copyOfRange(plain, HEADER.length, plain.length));

    assertThat(gunzip(file)).isEqualTo(content);
    file[header.length - 2]++;
    assertThatThrownBy(() -> gunzip(file)).hasMessage("gzip header CRC failure");
  }

  @Test
  void refusesAWrongCrcOrLengthAndAnythingAfterTheLastMember() throws IOException {
    for (int fromEnd = 1; fromEnd <= TRAILER_BYTES; fromEnd++) {
      byte[] file = member(content(100));
      file[file.length - fromEnd]++;
      assertThatThrownBy(() -> gunzip(file)).hasMessage("gzip stream CRC failure");
    }
    assertThatThrownBy(() -> gunzip(join(member(content(100)), new byte[20])))
        .hasMessage("not a gzip file");
  }

  @Test
  void aFileThatIsCutOffGivesWhatZlibGivesAndThenFails() throws IOException {
    for (int round = 0; round < 6; round++) {
      byte[] file = member(content(600));
      for (int length = 0; length < file.length; length++) {
        byte[] cut = Arrays.copyOf(file, length);
        ByteArrayOutputStream given = new ByteArrayOutputStream();

        assertThatThrownBy(() -> open(cut).transferTo(given)).isInstanceOf(EOFException.class);
        assertThat(given.toByteArray()).isEqualTo(zlibsOutput(cut));
      }
    }
  }

  /** The bounds assertions are on, so this also shows that no access leaves its array. */
  @Test
  void aDamagedFileFailsExactlyWhenItDoesInZlib() throws IOException {
    for (int round = 0; round < 3000; round++) {
      byte[] content = content(1 + random.nextInt(2000));
      byte[] file = member(content);
      int body = file.length - HEADER.length;
      file[HEADER.length + random.nextInt(round % 2 == 0 ? body : Math.min(body, 60))] ^=
          (byte) (1 << random.nextInt(8));

      assertThat(contentOrNull(open(file)))
          .as("round %d", round)
          .isEqualTo(contentOrNull(new GZIPInputStream(new ByteArrayInputStream(file))));
    }
  }

  private static byte[] contentOrNull(InputStream in) {
    try (in) {
      return in.readAllBytes();
    } catch (IOException damaged) {
      return null;
    }
  }

  /** Literals, of which some are so rare that their codes are long, and matches of every reach. */
  private byte[] content(int length) {
    byte[] bytes = new byte[length];
    int matchesInTen = random.nextInt(10);
    boolean skewed = random.nextInt(4) > 0;
    for (int at = 0; at < length; ) {
      if (at == 0 || random.nextInt(10) >= matchesInTen) {
        bytes[at++] =
            (byte)
                (skewed
                    ? Long.numberOfTrailingZeros(random.nextLong()) * 4 + random.nextInt(4)
                    : random.nextInt());
        continue;
      }
      int distance = 1 + random.nextInt(Math.min(at, 1 << random.nextInt(16)));
      for (int end = Math.min(length, at + 3 + random.nextInt(1 << random.nextInt(10)));
          at < end;
          at++) {
        bytes[at] = bytes[at - distance];
      }
    }
    return bytes;
  }

  /** Compresses at any level and by any strategy, with some flushes on the way. */
  private byte[] member(byte[] content) throws IOException {
    Deflater deflater = new Deflater(random.nextInt(10), true);
    deflater.setStrategy(random.nextInt(3));
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(body, deflater, true)) {
      int first = random.nextInt(content.length + 1);
      out.write(content, 0, first);
      if (random.nextBoolean()) {
        out.flush();
      }
      out.write(content, first, content.length - first);
    }
    deflater.end();
    return join(HEADER, body.toByteArray(), trailer(content));
  }

  private static byte[] trailer(byte[] content) {
    CRC32 crc = new CRC32();
    crc.update(content);
    return ByteBuffer.allocate(TRAILER_BYTES)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt((int) crc.getValue())
        .putInt(content.length)
        .array();
  }

  private static byte[] zlibsOutput(byte[] file) {
    Inflater inflater = new Inflater(true);
    inflater.setInput(Arrays.copyOfRange(file, Math.min(HEADER.length, file.length), file.length));
    byte[] output = new byte[1000];
    try {
      return Arrays.copyOf(output, inflater.inflate(output));
    } catch (DataFormatException e) {
      throw new AssertionError(e);
    } finally {
      inflater.end();
    }
  }

  private byte[] gunzip(byte[] file) throws IOException {
    return open(file).readAllBytes();
  }

  /** The file comes in pieces of any size. */
  private InputStream open(byte[] file) {
    int piece = 1 + random.nextInt(1 << random.nextInt(18));
    return new GunzipStream(
        new ByteArrayInputStream(file) {
          @Override
          public synchronized int read(byte[] target, int offset, int length) {
            return super.read(target, offset, Math.min(length, piece));
          }
        });
  }

  private static byte[] join(byte[]... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(all::writeBytes);
    return all.toByteArray();
  }
}
