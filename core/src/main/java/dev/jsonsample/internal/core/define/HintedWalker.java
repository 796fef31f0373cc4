package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.infer.JsonProfiler;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import dev.jsonsample.internal.core.json.decode.ScalarCheck;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.MapOf;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Adds the records of one JSON sample to a profile. It walks the paths that hints name, and leaves
 * all else to the {@link JsonProfiler}. A value whose type a hint gives is checked and not
 * profiled.
 */
final class HintedWalker {
  private final SampleScan scan;
  private final JsonCursor in;
  private final JsonHintCheck checks;
  private final SampleProfiles profiles;
  private final JsonProfiler profiler;
  private final ValueSkipper skipper;

  // Each hint's decoder, without and with the rule that allows quoted numbers.
  private final Map<HintNode, ScalarCheck> plainChecks = new HashMap<>();
  private final Map<HintNode, ScalarCheck> quotedChecks = new HashMap<>();

  HintedWalker(
      SampleScan scan, SampleProfiles profiles, boolean inferTemporal, JsonHintCheck checks) {
    this.scan = scan;
    this.in = scan.in;
    this.checks = checks;
    this.profiles = profiles;
    this.profiler =
        new JsonProfiler(
            in, inferTemporal, new SizeGuard(scan.sample.anchor, scan::locate, profiles.byPath()));
    this.skipper = new ValueSkipper(in);
  }

  /**
   * Adds, and moves past, the record at the cursor: an object, or an array of values by position.
   */
  void addRecord(HintNode hints) {
    profiler.addKind(profiles.record);
    addMembers(profiles.record, hints, FieldPath.ROOT);
  }

  /** Adds, and moves past, the value at the cursor. Returns false if it reads as null. */
  private boolean add(ValueProfile profile, @Nullable HintNode hint, FieldPath path) {
    byte first = in.peek();
    if (hint != null && hint.type() != null && first != 'n') {
      if (!hint.isContainer()) {
        return checkScalar(hint, path);
      }
      if (first != (hint.type() instanceof ArrayOf ? '[' : '{')) {
        int start = in.position();
        skipper.skip(0);
        checks.reportMisfit(hint, path, scan, start, hint.typeText());
        return true;
      }
    }
    int depth = path.depth();
    if (hint == null || (first != '{' && first != '[') || depth >= JsonProfiler.MAX_LEVELS) {
      profiler.add(profile, depth);
      return first != 'n';
    }
    profiler.addKind(profile);
    if (first == '[' || hint.type() instanceof MapOf) {
      addElements(
          first == '{' ? profile.asMap() : profile.elements(), hint.element(), path.element());
    } else if (hint.sharedClass == null) {
      addMembers(profile, hint, path);
    } else {
      ValueProfile shared = profiles.of(hint.sharedClass);
      profiler.addKind(shared);
      addMembers(shared, hint, path);
    }
    return true;
  }

  /** Decodes the value at the cursor as its hint says. Returns false if it reads as null. */
  private boolean checkScalar(HintNode hint, FieldPath path) {
    int start = in.position();
    ScalarCheck check = plainChecks.computeIfAbsent(hint, unused -> decoder(hint, false));
    ScalarCheck.Result result = check.check();
    // A DECIMAL always takes quotes, but its rule still records that the samples had them.
    if (in.bytes()[start] == '"'
        && (result == ScalarCheck.Result.MISFIT || hint.type() instanceof Decimal)) {
      in.moveTo(start);
      result = quotedChecks.computeIfAbsent(hint, unused -> decoder(hint, true)).check();
      hint.quoted = true;
    }
    if (result == ScalarCheck.Result.FITS && hint.isTemporal()) {
      checks.noteTime(hint, path, in.bytes()[start] == '"');
    }
    if (result == ScalarCheck.Result.MISFIT) {
      checks.reportMisfit(hint, path, scan, start, check.expected());
    } else if (hint.twoDigitYears != null && in.bytes()[start] == '"') {
      in.moveTo(start);
      HintFormats.checkYear(hint, Spans.toString(in, Strings.read(in)), checks.report);
    }
    return result != ScalarCheck.Result.NULL;
  }

  private ScalarCheck decoder(HintNode hint, boolean quoted) {
    return new ScalarCheck(
        in, Objects.requireNonNull(hint.type()), hint.rules().with(FieldRule.QUOTED, quoted));
  }

  /** Adds the elements of an array or the values of a map. */
  private void addElements(ValueProfile elements, @Nullable HintNode hint, FieldPath path) {
    char close = closingBracket();
    for (boolean more = in.enter(close); more; more = in.nextItem(close)) {
      if (close == '}') {
        Strings.readKey(in);
      }
      add(elements, hint, path);
    }
  }

  private void addMembers(ValueProfile object, HintNode hint, FieldPath path) {
    int start = in.position();
    char close = closingBracket();
    Map<String, Boolean> hasValue = new HashMap<>();
    List<String> unlistedKeys = new ArrayList<>();
    int position = 0;
    for (boolean more = in.enter(close); more; more = in.nextItem(close)) {
      String key =
          close == '}' ? Spans.toString(in, Strings.readKey(in)) : PositionalKeys.of(position++);

      if (hint.admits(key)) {
        ValueProfile values = Objects.requireNonNull(profiler.field(object, key));
        hasValue.put(key, add(values, hint.field(key), path.child(key)));
      } else {
        unlistedKeys.add(key);
        skipper.skip(path.depth() + 1);
      }
    }
    checks.checkFields(hint, path, hasValue, unlistedKeys, () -> scan.locate(start));
  }

  private char closingBracket() {
    return in.peek() == '{' ? '}' : ']';
  }
}
