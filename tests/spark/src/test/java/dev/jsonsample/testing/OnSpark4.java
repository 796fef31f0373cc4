package dev.jsonsample.testing;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIf;

/** Marks tests of what Spark 3.5 lacks. Spark 4 needs Java 17, so they may run the processor. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIf("dev.jsonsample.testing.LocalSpark#isSpark4")
public @interface OnSpark4 {}
