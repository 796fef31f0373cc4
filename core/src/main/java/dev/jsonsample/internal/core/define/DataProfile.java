package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.io.Serializable;
import java.util.Optional;

/**
 * What any amount of data has shown of its schema. It grows with the number of fields, and not of
 * records. Profiles of the parts of the data can be made anywhere and merged in any order, and give
 * the schema that the compiler gives for all of the data as its samples.
 *
 * @param <P> the kind of profile, which merges only with its own kind
 */
public interface DataProfile<P extends DataProfile<P>> extends Serializable {
  /**
   * Adds all that the other has seen, and returns this one.
   *
   * @throws dev.jsonsample.internal.core.read.ReadException if together they pass a limit
   */
  P merge(P other);

  /** How many records were profiled. */
  long records();

  /** How many stretches of input gave no record, and were passed over under a tolerant mode. */
  long damaged();

  /** How many values other than null the path has had. Under an array, each element counts. */
  long count(FieldPath path);

  /**
   * The schema, or nothing if the report has an error. The settings must have no hints.
   *
   * @param name what messages call the data
   */
  Optional<ResolvedSchema> toSchema(SchemaSettings settings, String name, Diagnostics report);
}
