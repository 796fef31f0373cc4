package dev.jsonsample.internal.spark;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** An object whose methods a query calls. Spark compares calls, and shows them, by their target. */
public abstract class CallTarget implements Serializable {
  private static final long serialVersionUID = 1;

  private final Serializable settings;
  private final String label;

  /** Targets of one class with equal settings are equal. A query plan shows the label. */
  protected CallTarget(Serializable settings, String label) {
    this.settings = settings;
    this.label = label;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return getClass().isInstance(other)
        && other instanceof CallTarget
        && settings.equals(((CallTarget) other).settings);
  }

  @Override
  public final int hashCode() {
    return settings.hashCode();
  }

  @Override
  public final String toString() {
    return label;
  }
}
