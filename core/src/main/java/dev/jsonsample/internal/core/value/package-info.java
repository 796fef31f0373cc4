/**
 * What text fits which type, and its value: numbers, dates and times, and Base64. The JSON and CSV
 * readers, the checks of hints, drift and binding all ask here, so they cannot disagree.
 */
@NullMarked
package dev.jsonsample.internal.core.value;

import org.jspecify.annotations.NullMarked;
