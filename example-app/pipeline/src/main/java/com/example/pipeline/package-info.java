/** Orders go from a plain Java service through Kafka into a table. See docs/pipeline.md. */
@NullMarked
package com.example.pipeline;

import org.jspecify.annotations.NullMarked;
