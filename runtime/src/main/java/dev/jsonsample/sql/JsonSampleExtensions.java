package dev.jsonsample.sql;

import dev.jsonsample.internal.sql.ClientFunctions;
import dev.jsonsample.internal.sql.FromJsonFunction;
import org.apache.spark.sql.SparkSessionExtensions;
import scala.runtime.AbstractFunction1;
import scala.runtime.BoxedUnit;

/**
 * Adds the SQL function {@code jsonsample_from_json} to a session, and those that generated classes
 * call over Spark Connect. Name this class in the setting {@code spark.sql.extensions}. It adds
 * nothing but functions, so it changes no other query.
 */
public final class JsonSampleExtensions
    extends AbstractFunction1<SparkSessionExtensions, BoxedUnit> {
  /** Spark calls this. */
  public JsonSampleExtensions() {}

  @Override
  public BoxedUnit apply(SparkSessionExtensions extensions) {
    FromJsonFunction.register(extensions);
    ClientFunctions.register(extensions);
    return BoxedUnit.UNIT;
  }
}
