package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.read.Mode;
import java.util.Optional;

/** The {@link DataProfile} of JSON, which a {@link JsonProfileScanner} fills. */
public final class JsonProfile implements DataProfile<JsonProfile> {
  private static final long serialVersionUID = 1;

  final ValueProfile objects = new ValueProfile();

  /** The records that are arrays. Beside objects, a tolerant mode takes them for damage. */
  final ValueProfile arrays = new ValueProfile();

  long damaged;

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

  private ValueProfile values() {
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
