package dev.jsonsample.internal.core.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.drift.Placeholders;
import dev.jsonsample.internal.core.infer.Inference;
import dev.jsonsample.internal.core.infer.JsonProfiler;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.json.decode.ScalarCheck;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.stats.FieldStats;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.text.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The fewest made-up JSON values from which inference gives one scalar of a schema its type. */
final class MadeUpJsonValues implements JsonProfiler.Context {
  private static final Location NOWHERE = new Location("", 1, 1);

  private final SampleSchema schema;
  private final ExpectedSchema expected;
  private final MadeUpValues madeUp;
  private final JsonCursor in = Layout.DOCUMENT.newCursor();

  MadeUpJsonValues(SampleSchema schema, ExpectedSchema expected, MadeUpValues madeUp) {
    this.schema = schema;
    this.expected = expected;
    this.madeUp = madeUp;
  }

  /** JSON texts, of which there is at least one. */
  List<String> at(FieldStats stats) {
    SchemaNode node = stats.node;
    Map<Kind, String> examples = examplesOf(stats.values);
    if (examples.isEmpty() && !node.isRequired()) {
      return List.of("null");
    }
    if (node.type() == Scalar.BOOLEAN) {
      return List.of(Placeholders.textFor(node, expected));
    }
    boolean hinted = schema.hintedPaths.contains(node.path());
    boolean takesAny = node.type() == Scalar.STRING || node.type() == Scalar.VARIANT;
    if (examples.isEmpty() || node.type() instanceof Decimal || (hinted && !takesAny)) {
      return List.of(fitting(node, examples.values(), hinted));
    }
    List<Kind> kinds = new ArrayList<>(examples.keySet());
    // Drift reports an object or an array in a STRING, unless the sample has one there too.
    boolean hasContainer = kinds.stream().anyMatch(MadeUpJsonValues::isContainer);
    List<Kind> shown =
        Subsets.smallest(
            kinds,
            some ->
                hinted
                    || (typeOf(some).equals(node.type())
                        && some.stream().anyMatch(MadeUpJsonValues::isContainer) == hasContainer));
    return shown.stream()
        .map(kind -> ofKind(node.path(), kind, requireNonNull(examples.get(kind))))
        .collect(toList());
  }

  /** Without their quotes. Empty text makes a STRING as any text does, so a word stands for it. */
  private Map<Kind, String> examplesOf(ValueProfile values) {
    Map<Kind, String> examples = new EnumMap<>(Kind.class);
    for (Kind kind : Kind.values()) {
      ValueExample example = values.examples().get(kind);
      if (example != null) {
        String text = example.text();
        examples.put(
            kind == Kind.EMPTY_TEXT ? Kind.TEXT : kind,
            text.startsWith("\"") ? Spans.toString(in, Strings.read(pointTo(text))) : text);
      }
    }
    return examples;
  }

  private String ofKind(FieldPath path, Kind kind, String example) {
    if (isContainer(kind) || kind == Kind.BOOLEAN) {
      return kind == Kind.OBJECT ? "{}" : kind == Kind.ARRAY ? "[]" : "true";
    }
    boolean quoted = typeOf(List.of(kind)).isTemporal() || kind == Kind.TEXT;
    Lookalike plainest = quoted ? Lookalikes.WORD : Lookalikes.of("1.5");
    return json(
        madeUp.value(
            path,
            kind.name(),
            () -> List.of(Lookalikes.of(example), plainest),
            text -> profileOf(json(text, quoted)).has(kind)),
        quoted);
  }

  /** One value of the node's own type, in quotes where the data has them. */
  private String fitting(SchemaNode node, Collection<String> examples, boolean hinted) {
    FieldPath path = node.path();
    boolean quoted =
        node.rules().get(FieldRule.QUOTED)
            || schema.quotedCounts.contains(path)
            || (Placeholders.isQuoted(node) && !schema.barePatterns.contains(path));
    ScalarCheck check = new ScalarCheck(in, node.type(), node.rules());
    Predicate<String> fits =
        text -> {
          String json = json(text, quoted);
          ValueProfile profile = profileOf(json);
          pointTo(json);
          return !profile.examples().isEmpty()
              && (hinted
                  ? check.check() == ScalarCheck.Result.FITS
                  : Inference.typeOf(profile).equals(node.type()));
        };
    return json(
        madeUp.value(path, "", () -> Lookalikes.forField(node, examples, expected), fits), quoted);
  }

  private static String json(String text, boolean quoted) {
    return quoted ? JsonText.quote(text) : text;
  }

  private static boolean isContainer(Kind kind) {
    return kind == Kind.OBJECT || kind == Kind.ARRAY;
  }

  private static Type typeOf(List<Kind> kinds) {
    ValueProfile profile = new ValueProfile();
    kinds.forEach(kind -> profile.add(kind, new ValueExample(NOWHERE, "1")));
    return Inference.typeOf(profile);
  }

  /** What inference makes of one scalar. It is empty if the text is not valid JSON. */
  private ValueProfile profileOf(String json) {
    ValueProfile profile = new ValueProfile();
    try {
      new ValueSkipper(pointTo(json)).skip(0);
      if (in.position() == in.limit()) {
        new JsonProfiler(pointTo(json), schema.request.inferTemporal, this).addKind(profile);
      }
    } catch (SyntaxError invalid) {
      // Such as a word, or a date that starts with a zero, with no quotes.
    }
    return profile;
  }

  private JsonCursor pointTo(String json) {
    byte[] utf8 = json.getBytes(UTF_8);
    in.pointTo(Arrays.copyOf(utf8, utf8.length + JsonCursor.PADDING), 0, utf8.length);
    in.startRecord();
    return in;
  }

  @Override
  public Location locate(int index) {
    return NOWHERE;
  }

  @Override
  public @Nullable ValueProfile newField(ValueProfile object, String key, int valueIndex) {
    throw new IllegalStateException("a scalar has no fields");
  }
}
