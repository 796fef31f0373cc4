package dev.jsonsample.processor.internal.request;

import java.util.List;

/** The attributes that only {@code @CsvSample} has. An empty delimiter is still to be found. */
public record CsvAttributes(
    String delimiter, String encoding, String escape, boolean header, List<String> nullValues) {}
