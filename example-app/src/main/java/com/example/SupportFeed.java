package com.example;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import dev.jsonsample.Match;

/**
 * A help desk's feed, which mixes kinds of message. It generates a Java record for two of the
 * kinds, {@link Opening} and {@link Handover}. Both agents of a handover are one class.
 */
@JsonSample(
    name = "Opening",
    value = "samples/support.jsonl",
    only = @Match(path = "kind", value = "opened"),
    records = true,
    hints = @Hint(path = "**.*_at", type = "TIMESTAMP"))
@JsonSample(
    name = "Handover",
    value = "samples/support.jsonl",
    only = @Match(path = "kind", value = "reassigned"),
    records = true,
    hints = {
      @Hint(path = "**.*_at", type = "TIMESTAMP"),
      @Hint(path = "body.from", typeName = "Agent"),
      @Hint(path = "body.to", typeName = "Agent")
    })
interface SupportFeed {}
