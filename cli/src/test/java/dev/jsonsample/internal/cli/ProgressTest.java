package dev.jsonsample.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final StringWriter err = new StringWriter();
  private final AtomicLong clock = new AtomicLong();

  @Test
  void appearsOnceARunIsSlowAndIsThenCleared() throws IOException {
    Progress progress = new Progress(new PrintWriter(err), /* enabled= */ true, clock::get);
    InputStream file =
        progress.track(new ByteArrayInputStream(new byte[4_000_000]), "a.json", 4_000_000);

    read(file);
    assertThat(err.toString()).isEmpty();

    clock.set(TimeUnit.SECONDS.toNanos(2));
    read(file);
    read(file);
    progress.clear();
    assertThat(err.toString()).isEqualTo("\r\u001b[KReading a.json: 2 MB (50%)\r\u001b[K");
  }

  @Test
  void countsThePassesOverAFile() throws IOException {
    Progress progress = new Progress(new PrintWriter(err), /* enabled= */ true, clock::get);
    progress.track(new ByteArrayInputStream(new byte[10]), "a.json", 0).readAllBytes();
    clock.set(TimeUnit.SECONDS.toNanos(2));

    read(progress.track(new ByteArrayInputStream(new byte[1_000_000]), "a.json", 0));

    assertThat(err.toString()).endsWith("Reading a.json, pass 2: 1 MB");
  }

  @Test
  void staysOutOfLogs() throws IOException {
    Progress progress = new Progress(new PrintWriter(err), /* enabled= */ false, clock::get);
    clock.set(TimeUnit.SECONDS.toNanos(2));

    read(progress.track(new ByteArrayInputStream(new byte[4_000_000]), "a.json", 4_000_000));
    progress.clear();

    assertThat(err.toString()).isEmpty();
  }

  private static void read(InputStream file) throws IOException {
    assertThat(file.read(new byte[1_000_000])).isEqualTo(1_000_000);
  }
}
