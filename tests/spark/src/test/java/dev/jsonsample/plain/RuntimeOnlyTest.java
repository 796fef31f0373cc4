package dev.jsonsample.plain;

import static dev.jsonsample.plain.TripSample.TRIP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.schema.Struct;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a program in a class loader that has only the JDK, the runtime and the program. */
class RuntimeOnlyTest {
  @Test
  void theJsonMethodsAskForNoOtherClass(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("trips.json.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(("{\"trips\": [" + TRIP + "]}").getBytes(StandardCharsets.UTF_8));
    }
    URL[] path =
        Stream.of(BadRecordException.class, Struct.class, Trip.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    List<String> asked = new ArrayList<>();

    try (URLClassLoader loader =
        new URLClassLoader(path, ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            asked.add(name);
            return super.findClass(name);
          }
        }) {
      Class<?> program = loader.loadClass(Service.class.getName());
      Object results = ((Callable<?>) program.getConstructor(Path.class).newInstance(file)).call();
      assertThat(results).isEqualTo(List.of(TRIP, TRIP, TRIP, "refused"));
    }
    assertThat(asked)
        .contains(Trip.class.getName())
        .allMatch(name -> name.startsWith("dev.jsonsample."));
  }

  /** Uses each method, and makes one fail. */
  public static final class Service implements Callable<List<String>> {
    private final Path file;

    public Service(Path file) {
      this.file = file;
    }

    @Override
    public List<String> call() throws IOException {
      ZoneId zone = ZoneId.of("Asia/Tokyo");
      List<String> results = new ArrayList<>();
      results.add(Trip.fromJson(TRIP).toJson());
      results.add(Trip.fromJson(TRIP, zone).toJson(zone));
      try (Stream<Trip> trips = Trip.readJson(file)) {
        trips.filter(Trip.fromJson(TRIP)::equals).map(Trip::toJson).forEach(results::add);
      }
      try {
        results.add(Trip.fromJson("{\"kind\": \"taxi\"}").toString());
      } catch (BadRecordException e) {
        results.add("refused");
      }
      return results;
    }
  }
}
