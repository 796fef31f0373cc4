/** How text spells a value, as the processor checks it and the readers apply it. Free of Spark. */
@NullMarked
package dev.jsonsample.internal.core.value;

import org.jspecify.annotations.NullMarked;
