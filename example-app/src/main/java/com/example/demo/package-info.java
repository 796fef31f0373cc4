/** A tour of the generated classes on embedded Spark, run by {@code mvn -q -Pdemo}. */
@NullMarked
package com.example.demo;

import org.jspecify.annotations.NullMarked;
