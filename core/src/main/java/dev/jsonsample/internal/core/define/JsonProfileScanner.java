package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.infer.JsonProfiler;
import dev.jsonsample.internal.core.infer.ProfileMatcher;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.read.ErrorMessages;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.MatchProbe;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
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
   * Adds the records from where the window stands, up to a line that starts beyond an offset.
   *
   * @param goesOn is asked after each record, with the number of bytes that have been read
   * @throws ReadException at damage that the mode does not tolerate, or past a limit
   */
  public void scan(long lastLineStart, LongPredicate goesOn) throws IOException {
    scanner.start(lastLineStart);
    long start = window.offsetOf(in.position());
    try {
      for (RecordScanner.Event event; (event = scanner.next()) != RecordScanner.Event.END; ) {
        if (event == RecordScanner.Event.DAMAGE) {
          passDamage();
        }
        if (!goesOn.test(window.offsetOf(in.position()) - start)) {
          return;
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
    boolean isObject = in.peek() == '{';
    if (!(isObject ? objects : arrays).covers()) {
      in.moveTo(start); // The record is sound, and has something new.
      addToProfile();
    }
    (isObject ? profile.objects : profile.arrays).addCount(1);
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
