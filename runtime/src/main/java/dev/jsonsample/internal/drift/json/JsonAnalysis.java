package dev.jsonsample.internal.drift.json;

import dev.jsonsample.internal.core.infer.DataKeys;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.drift.report.Findings;
import dev.jsonsample.internal.drift.summary.Expectation;
import dev.jsonsample.internal.drift.summary.Site;
import dev.jsonsample.internal.drift.summary.Summary;
import dev.jsonsample.internal.drift.summary.Summary.Topic;
import dev.jsonsample.internal.drift.summary.Values;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.spark.sql.types.MapType;

/** Infers types from the summary of JSON files, and chooses what the sample is to show. */
public final class JsonAnalysis {
  /** Up to so many keys are listed, as inference would, even if they look like data. */
  private static final int FEW_KEYS = 10;

  private static final Set<Kind> TEXT_OR_NULL = Set.of(Kind.TEXT, Kind.EMPTY_TEXT, Kind.NULL);

  private final Findings findings;
  private final JsonSampleFile sample;

  private JsonAnalysis(Findings findings, JsonSampleFile sample) {
    this.findings = findings;
    this.sample = sample;
  }

  /** Adds to the findings, and returns the sample, to be read under the annotation's options. */
  public static Supplier<byte[]> run(
      Expectation expectation, Summary summary, Findings findings, Map<String, String> options) {
    JsonSampleFile sample = new JsonSampleFile(expectation.root(), options);
    JsonAnalysis analysis = new JsonAnalysis(findings, sample);
    for (Site site : expectation.sites()) {
      summary.find(Topic.MISFIT, site).ifPresent(values -> analysis.misfit(site, values));
      summary.find(Topic.UNTYPED, site).ifPresent(values -> analysis.untyped(site, values));
      summary.find(Topic.NEW_KEYS, site).ifPresent(keys -> analysis.newKeys(site, keys));
    }
    return sample::bytes;
  }

  private void misfit(Site site, Values values) {
    if (findings.misfit(site, values, Witnesses.typeBeside(site.type(), values))) {
      sample.show(site, values);
    }
  }

  private void untyped(Site site, Values values) {
    if (site.type() instanceof MapType && holdsOnlyText(values)) {
      // A sample that showed these keys would turn a map that is right into a struct.
      findings.untyped(site, values, site.type().sql());
      return;
    }
    foldDataKeys(values);
    Type type = Witnesses.typeOf(values);
    if (!isMapOfData(values, type) || type.ddl().equals(site.type().sql())) {
      findings.untyped(site, values, type.ddl());
    }
    if (!type.ddl().equals(site.type().sql())) {
      reportDataKeys(site.path(), values, type, values.count());
    }
    sample.show(site, values);
  }

  private static boolean holdsOnlyText(Values object) {
    Values copy = new Values();
    copy.merge(object);
    return TEXT_OR_NULL.containsAll(Witnesses.of(copy.fold()).keySet());
  }

  private void newKeys(Site struct, Values keys) {
    if (keys.isFolded() || (!struct.path().isRoot() && hasDataKeys(keys))) {
      findings.dataKeys(struct, keys);
      return;
    }
    keys.fields()
        .forEach(
            (key, values) -> {
              foldDataKeys(values);
              Type type = Witnesses.typeOf(values);
              if (!isMapOfData(values, type)) {
                findings.newField(struct, key, values, type);
              }
              reportDataKeys(struct.path().child(key), values, type, values.count());
              sample.showNewKey(struct, key, values);
            });
  }

  /** From the outside in, because a fold brings the keys of the objects inside together. */
  private static void foldDataKeys(Values values) {
    if (values.isFolded() || hasDataKeys(values)) {
      foldDataKeys(values.fold());
    }
    values.fields().values().forEach(JsonAnalysis::foldDataKeys);
    if (values.has(Kind.ARRAY.name())) {
      foldDataKeys(values.elements());
    }
  }

  private static boolean hasDataKeys(Values object) {
    return object.fields().size() > FEW_KEYS && DataKeys.in(Witnesses.shapeOf(object));
  }

  private static boolean isMapOfData(Values values, Type type) {
    return type instanceof MapOf && values.isFolded();
  }

  /** One finding for each outermost folded object. Its type tells of those inside it. */
  private void reportDataKeys(FieldPath path, Values values, Type type, long count) {
    if (isMapOfData(values, type)) {
      findings.dataKeys(path, count, values.example(), type);
    } else if (type instanceof ArrayOf) {
      reportDataKeys(path.element(), values.elements(), ((ArrayOf) type).element(), count);
    } else if (type instanceof Struct) {
      for (Field field : ((Struct) type).fields()) {
        reportDataKeys(path.child(field.key()), values.field(field.key()), field.type(), count);
      }
    }
  }
}
