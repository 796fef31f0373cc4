package dev.jsonsample.internal.core.drift;

import dev.jsonsample.internal.core.drift.DriftResult.FileOpener;
import dev.jsonsample.internal.core.drift.DriftSummary.Topic;
import dev.jsonsample.internal.core.infer.DataKeys;
import dev.jsonsample.internal.core.infer.Inference;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.core.value.TimeAdvice;
import java.util.Map;
import java.util.Set;

/**
 * Turns the {@link DriftSummary} of JSON files into drift findings with inferred types, and chooses
 * the values of a new sample that covers them.
 */
public final class JsonAnalysis {
  /** An object with at most this many keys stays a struct, even if they look like data. */
  private static final int FEW_KEYS = 10;

  private static final Set<Kind> TEXT_OR_NULL = Set.of(Kind.TEXT, Kind.EMPTY_TEXT, Kind.NULL);

  private final ReportBuilder report;
  private final JsonSampleWriter sample;

  private JsonAnalysis(ExpectedSchema schema, DriftSummary summary, Map<String, String> options) {
    this.report = new ReportBuilder(schema, summary);
    this.sample = new JsonSampleWriter(schema, options);
  }

  /**
   * The findings and the sample.
   *
   * @param sampleOptions those of the annotation, under which the written sample will be read
   * @param transcoded whether offsets count the text as UTF-8, and the files have another encoding
   */
  public static DriftResult run(
      ExpectedSchema schema,
      DriftSummary summary,
      Map<String, String> sampleOptions,
      FileOpener files,
      boolean transcoded) {
    JsonAnalysis analysis = new JsonAnalysis(schema, summary, sampleOptions);
    for (SchemaNode node : schema.root().preOrder()) {
      summary.find(Topic.MISFIT, node.path()).ifPresent(values -> analysis.misfit(node, values));
      summary.find(Topic.UNTYPED, node.path()).ifPresent(values -> analysis.untyped(node, values));
      summary.find(Topic.NEW_KEYS, node.path()).ifPresent(keys -> analysis.newKeys(node, keys));
    }
    return new DriftResult(analysis.report, analysis.sample::bytes, files, transcoded);
  }

  private void misfit(SchemaNode node, ValueProfile values) {
    if (report.misfit(node, values, widen(node.type(), values), remedy(node, values))) {
      sample.show(node.path(), values);
    }
  }

  /** Suggests a format for a time that is written as a number, with or without quotes. */
  private static String remedy(SchemaNode node, ValueProfile misfits) {
    String text = misfits.firstExample().text().replace("\"", "");
    return node.type().isTemporal() && TimeAdvice.formatOf(text).isPresent()
        ? TimeAdvice.of(text)
        : "";
  }

  /** The type that inference gives once the misfits join the values that gave the present type. */
  private static Type widen(Type inferred, ValueProfile misfits) {
    ValueProfile all = new ValueProfile().merge(misfits);
    Location anywhere = misfits.firstExample().location();
    if (inferred instanceof Decimal) {
      String widest = "9".repeat(((Decimal) inferred).precision());
      all.add(Kind.DECIMAL_INTEGER, new ValueExample(anywhere, widest));
    } else {
      // Beside any misfit, a container becomes a STRING, just as text does.
      all.add(Kind.giving(inferred), new ValueExample(anywhere, ""));
    }
    return Inference.typeOf(all);
  }

  private void untyped(SchemaNode node, ValueProfile values) {
    if (node.type() != Scalar.STRING && holdsOnlyText(values)) {
      // The map of text is right, and a sample that showed these keys would make it a struct.
      report.untyped(node, values, node.type());
      return;
    }
    findMaps(values);
    Type type = Inference.typeOf(values);
    boolean confirmed = type.equals(node.type());
    if (confirmed || !hasDataKeys(values, type)) {
      report.untyped(node, values, type);
    }
    if (!confirmed) {
      reportDataKeys(node.path(), values, type, values.count());
    }
    sample.show(node.path(), values);
  }

  private static boolean holdsOnlyText(ValueProfile object) {
    ValueProfile values = new ValueProfile().merge(object).asMap();
    return TEXT_OR_NULL.containsAll(Inference.decidingExamples(values).keySet());
  }

  private void newKeys(SchemaNode struct, ValueProfile keys) {
    if (keys.isMap() || (!struct.path().isRoot() && looksLikeMap(keys))) {
      report.dataKeys(struct, keys);
    } else {
      keys.fields().forEach((key, values) -> newKey(struct, key, values));
    }
  }

  private void newKey(SchemaNode struct, String key, ValueProfile values) {
    findMaps(values);
    Type type = Inference.typeOf(values);
    if (!hasDataKeys(values, type)) {
      report.newField(struct, key, values, type);
    }
    reportDataKeys(struct.path().child(key), values, type, values.count());
    sample.showNewKey(struct.path(), key, values);
  }

  /** Works from the outside in, because a map brings the keys of the objects in it together. */
  private static void findMaps(ValueProfile values) {
    if (values.isMap() || looksLikeMap(values)) {
      findMaps(values.asMap());
    }
    values.fields().values().forEach(JsonAnalysis::findMaps);
    if (values.has(Kind.ARRAY)) {
      findMaps(values.elements());
    }
  }

  private static boolean looksLikeMap(ValueProfile object) {
    return object.fieldCount() > FEW_KEYS && DataKeys.in(object);
  }

  /** Whether the values are maps. Objects that are always empty, or mixed with others, are not. */
  private static boolean hasDataKeys(ValueProfile values, Type type) {
    return values.isMap() && type != Scalar.STRING;
  }

  /**
   * Gives one finding for each outermost map; its type shows any maps inside it. A summary counts a
   * new value only as a whole, so each map in it is given that count.
   */
  private void reportDataKeys(FieldPath path, ValueProfile values, Type type, long count) {
    Type element = type.element();
    if (hasDataKeys(values, type)) {
      ValueProfile counted = new ValueProfile();
      counted.add(Kind.OBJECT, values.firstExample());
      counted.addCount(count);
      report.dataKeys(path, counted, type);
    } else if (element != null) {
      reportDataKeys(path.element(), values.elements(), element, count);
    }
    for (Field field : type.fields()) {
      reportDataKeys(path.child(field.key()), values.field(field.key()), field.type(), count);
    }
  }
}
