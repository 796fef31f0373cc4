package dev.jsonsample.testing;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

/**
 * Marks tests that generate records. They run the processor but lack the tag {@code javac}, so that
 * they are repeated on every Spark. Java 11 skips them.
 */
@Retention(RetentionPolicy.RUNTIME)
@Tag("records")
@EnabledForJreRange(min = JRE.JAVA_17)
public @interface WithRecords {}
