package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.infer.JsonProfiler;
import dev.jsonsample.internal.core.infer.ProfileMatcher;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.read.ErrorMessages;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.MatchProbe;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Adds the records of one JSON input to a {@link JsonProfile}. It finds them as a read does, under
 * the same {@code root}, {@code only} and mode, and holds one at a time. A malformed record adds
 * nothing, so the result does not depend on where splits or buffers end.
 */
public final class JsonProfileScanner {
  private final JsonProfile profile;
  private final boolean failsAtDamage;
  private final InputWindow window;
  private final Layout layout;
  private final JsonCursor in;
  private final @Nullable MatchProbe probe;
  private final ProfileMatcher objects;
  private final ProfileMatcher arrays;
  private final JsonProfiler profiler;
  private final RecordScanner scanner;

  /**
   * Prepares to scan from where the window stands.
   *
   * @param locations gives the location of an offset in the window
   */
  public JsonProfileScanner(
      JsonProfile profile,
      SchemaSettings settings,
      InputWindow window,
      Layout layout,
      LongFunction<Location> locations) {
    JsonOptions options = new JsonOptions(settings.options());
    boolean inferTemporal = settings.infersTemporal();
    this.profile = profile;
    this.failsAtDamage = options.mode().fails();
    this.window = window;
    this.layout = layout;
    this.in = layout.newCursor();
    this.probe = options.only().map(match -> new MatchProbe(match, in)).orElse(null);
    this.objects = new ProfileMatcher(in, inferTemporal, profile.objects);
    this.arrays = new ProfileMatcher(in, inferTemporal, profile.arrays);
    SizeGuard guard =
        new SizeGuard(
            Anchor.ANNOTATION,
            index -> locations.apply(window.offsetOf(index)),
            List.of(
                Map.entry(FieldPath.ROOT, profile.objects),
                Map.entry(FieldPath.ROOT, profile.arrays)));
    this.profiler = new JsonProfiler(in, inferTemporal, guard);
    this.scanner =
        new RecordScanner(
            window, in, layout, options.root(), /* arrayRecords= */ true, this::readRecord);
  }

  /**
   * Adds all of a stream of UTF-8, which the caller closes.
   *
   * @throws ReadException at damage that the mode does not tolerate, or past a limit
   */
  public static void scan(
      JsonProfile profile, SchemaSettings settings, String name, InputStream utf8)
      throws IOException {
    JsonOptions options = new JsonOptions(settings.options());
    LongFunction<Location> locations = offset -> Location.ofByte(name, 0, offset);
    InputWindow window = new InputWindow(options.maxRecordBytes());
    window.open(utf8, 0, offset -> locations.apply(offset).toString());
    Optional<Layout> forced = options.forcedLayout();
    Layout layout = forced.isPresent() ? forced.get() : Layout.detect(window);
    new JsonProfileScanner(profile, settings, window, layout, locations).scan(Long.MAX_VALUE);
  }

  /** Adds the records from where the window stands, up to a line that starts beyond an offset. */
  public void scan(long lastLineStart) throws IOException {
    scanner.start(lastLineStart);
    try {
      for (RecordScanner.Event event; (event = scanner.next()) != RecordScanner.Event.END; ) {
        if (event == RecordScanner.Event.DAMAGE) {
          passDamage();
        }
      }
    } catch (Refusal pastLimit) {
      throw pastLimit.inData();
    }
  }

  private void passDamage() throws IOException {
    if (failsAtDamage) {
      ErrorMessages messages = new ErrorMessages(new Struct(List.of()), window, layout);
      throw messages.failure(messages.of(scanner.damage()));
    }
    profile.damaged++;
    scanner.skipDamage();
  }

  private void readRecord() {
    if (probe != null && !probe.matchesOrPasses()) {
      return;
    }
    int start = in.position();
    ProfileMatcher matcher = in.peek() == '{' ? objects : arrays;
    try {
      if (matcher.count()) {
        return;
      }
    } catch (SyntaxError malformedOrCutOff) {
      in.moveTo(start);
      matcher.uncount();
      throw malformedOrCutOff;
    }
    // The record is sound, and has something new. Once that is known, all of it can be counted.
    in.moveTo(start);
    matcher.uncount();
    in.moveTo(start);
    addToProfile();
    in.moveTo(start);
    matcher.count();
  }

  private void addToProfile() {
    if (in.peek() == '{') {
      profiler.add(profile.objects, 0);
      return;
    }
    profiler.addKind(profile.arrays);
    int position = 0;
    for (boolean more = in.enter(']'); more; more = in.nextItem(']')) {
      ValueProfile values = profiler.field(profile.arrays, PositionalKeys.of(position++));
      profiler.add(Objects.requireNonNull(values), 1);
    }
  }
}
