package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;

/**
 * Checks whether one JSON value fits a type, with the run-time decoder. Hints are checked with it,
 * so that a sample always reads under its schema.
 */
public final class ScalarCheck {
  /** What a read makes of a value. */
  public enum Result {
    FITS,
    /** It is null, or stands for null, as the empty string does for a quoted number. */
    NULL,
    MISFIT
  }

  private final Workspace work;
  private final ValueDecoder decoder;

  public ScalarCheck(JsonCursor in, Type type, FieldRules rules) {
    this.work = new Workspace(in, List.of(), Violations.Detail.FIRST_FAULT);
    TimeSettings times = new TimeSettings(ZoneOffset.UTC, Map.of());
    this.decoder =
        new DecoderFactory(work, times, new Struct(List.of()), /* checksKeyCase= */ false)
            .decoder(type, rules, PathTracker.root());
  }

  /**
   * Passes the value at the cursor. Spans that were read before it stay valid.
   *
   * @throws dev.jsonsample.internal.core.json.parse.SyntaxError if it is malformed or cut off
   */
  public Result check() {
    JsonCursor in = work.in;
    in.peekToken();
    int start = in.position();
    int scratchSize = in.scratch().size();
    work.violations.startRecord();
    work.tape.clear();
    decoder.read();
    in.scratch().truncate(scratchSize);
    if (in.position() > start) {
      return Result.FITS;
    }
    return decoder.skipNullOrMisfit() ? Result.NULL : Result.MISFIT;
  }

  /** What fits, to follow the word "expected". */
  public String expected() {
    return decoder.expected;
  }
}
