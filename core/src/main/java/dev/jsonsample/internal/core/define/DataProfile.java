package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.infer.Summary;
import java.util.Optional;

/**
 * What any amount of data has shown of its schema. It grows with the number of fields, and not of
 * records. Merged, the profiles of the parts of the data give the schema that the compiler gives
 * for all of the data as its samples.
 *
 * @param <P> the kind of profile, which merges only with its own kind
 */
public interface DataProfile<P extends DataProfile<P>> extends Summary<P> {
  /**
   * Adds all that the other has seen, and returns this one.
   *
   * @throws dev.jsonsample.internal.core.read.ReadException if together they pass a limit
   */
  @Override
  P merge(P other);

  /** How many stretches of input gave no record, and were passed over under a tolerant mode. */
  long damaged();

  /**
   * The schema, or nothing if the report has an error. The settings must have no hints.
   *
   * @param name what messages call the data
   */
  Optional<ResolvedSchema> toSchema(SchemaSettings settings, String name, Diagnostics report);
}
