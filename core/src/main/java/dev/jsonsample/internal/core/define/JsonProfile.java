package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.infer.Inference;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import java.util.Objects;
import java.util.Optional;

/** The {@link DataProfile} of JSON, which a {@link JsonProfileScanner} fills. */
public final class JsonProfile implements DataProfile<JsonProfile> {
  private static final long serialVersionUID = 1;

  final ValueProfile objects = new ValueProfile();

  /** The records that are arrays. Beside objects, a tolerant mode takes them for damage. */
  final ValueProfile arrays = new ValueProfile();

  long damaged;

  /**
   * An empty profile that keeps no keys where a schema has a MAP or JSON text. It is for counting
   * the values of data whose schema is known, and not for {@link #toSchema}.
   */
  public static JsonProfile shapedLike(ResolvedSchema known) {
    JsonProfile profile = new JsonProfile();
    shape(profile.objects, SchemaNode.root(known.record()));
    return profile;
  }

  private static void shape(ValueProfile profile, SchemaNode node) {
    if (node.type() == Scalar.STRING || node.type() == Scalar.VARIANT) {
      profile.asMap();
    }
    for (SchemaNode child : node.children()) {
      if (!child.path().isElement()) {
        shape(profile.field(child.path().key()), child);
      } else {
        shape(node.type() instanceof MapOf ? profile.asMap() : profile.elements(), child);
      }
    }
  }

  @Override
  public JsonProfile merge(JsonProfile other) {
    try {
      SizeGuard.checkMerger(objects, other.objects);
      SizeGuard.checkMerger(arrays, other.arrays);
    } catch (Refusal tooWide) {
      throw tooWide.inData();
    }
    objects.merge(other.objects);
    arrays.merge(other.arrays);
    damaged += other.damaged;
    return this;
  }

  /** The examples and the counts of the records, with those of all that is inside them. */
  public ValueProfile values() {
    return objects.count() > 0 ? objects : arrays;
  }

  @Override
  public long records() {
    return values().count();
  }

  @Override
  public long damaged() {
    return damaged + (objects.count() > 0 ? arrays.count() : 0);
  }

  @Override
  public long count(FieldPath path) {
    ValueProfile profile = values();
    for (FieldPath step : path.steps()) {
      if (step.isElement()) {
        profile = profile.has(Kind.ARRAY) ? profile.elements() : Inference.mapValuesOf(profile);
      } else {
        profile = Objects.requireNonNullElseGet(profile.knownField(step.key()), ValueProfile::new);
      }
    }
    return profile.count();
  }

  @Override
  public Optional<ResolvedSchema> toSchema(
      SchemaSettings settings, String name, Diagnostics report) {
    ValueProfile records =
        Mode.of(settings.options()).fails()
            ? new ValueProfile().merge(objects).merge(arrays)
            : values();
    return ResolvedSchema.ofProfile(
        settings,
        name,
        (schema, hints, found) -> new JsonSamples(schema, hints, found).infer(records),
        report);
  }
}
