/**
 * What generated code calls. Code from an older processor must run on a newer runtime, so this is
 * public API, but only {@link dev.jsonsample.generated.FieldColumn} and {@link
 * dev.jsonsample.generated.ContainerColumn} are meant for code that people write.
 */
@NullMarked
package dev.jsonsample.generated;

import org.jspecify.annotations.NullMarked;
