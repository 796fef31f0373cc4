package dev.jsonsample.processor.internal.request;

import dev.jsonsample.processor.internal.report.Anchor;

/** One {@code @Hint} as it was written. An attribute that was left out is empty. */
public record HintRequest(
    Anchor anchor,
    String path,
    String type,
    String format,
    String name,
    String typeName,
    String comment,
    boolean required,
    boolean add) {}
