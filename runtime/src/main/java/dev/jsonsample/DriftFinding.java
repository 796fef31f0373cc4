package dev.jsonsample;

import org.jspecify.annotations.Nullable;

/**
 * One way in which data differs from the schema: one line of a {@link DriftReport}, with the first
 * value that shows it. Immutable.
 *
 * <p>Do not implement this interface: later versions add methods to it.
 */
public interface DriftFinding {
  /**
   * What was found. Later versions may add kinds.
   *
   * @return {@code malformed}, {@code missingRequired}, {@code missingColumn}, {@code misfit},
   *     {@code dataKeys}, {@code newField} or {@code untyped}
   */
  String getKind();

  /**
   * The field.
   *
   * @return its path as a hint writes it; empty for the record itself
   */
  String getPath();

  /**
   * How often it was found.
   *
   * @return the number of values, of which one record can have several
   */
  long getCount();

  /**
   * The field's type in the schema.
   *
   * @return the type in DDL, or null if the schema lacks the field
   */
  @Nullable String getType();

  /**
   * The field's type after the fix.
   *
   * @return the type in DDL, or null if that is not known
   */
  @Nullable String getNewType();

  /**
   * What to do, in words that may change between versions.
   *
   * @return the advice, or null if adding the written sample is all
   */
  @Nullable String getAdvice();

  /**
   * The first such value.
   *
   * @return its start, or what is wrong with a malformed record
   */
  String getExample();

  /**
   * Where the example is.
   *
   * @return its file or, in a Dataset, its partition
   */
  String getFile();

  /**
   * The example's line or, in a Dataset, its row in the partition.
   *
   * @return the number from 1, or null if it is not known
   */
  @Nullable Long getLine();

  /**
   * The example's position in its file.
   *
   * @return the offset in bytes, or null if it is not known
   */
  @Nullable Long getOffset();
}
