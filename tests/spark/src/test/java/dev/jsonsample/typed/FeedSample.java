package dev.jsonsample.typed;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import dev.jsonsample.Match;

/** A feed of two kinds of record, whose field {@code body.ref} differs in type, and a flat kind. */
@JsonSample(
    name = "Push",
    json = FeedSample.RECORDS,
    only = @Match(path = "type", value = "push"),
    hints = @Hint(path = "size", required = true))
@JsonSample(
    name = "Issue",
    json = FeedSample.RECORDS,
    only =
        @Match(
            path = "body.code",
            value = {"1", "2"}))
@JsonSample(
    name = "Refund",
    json = "{\"refund\":true,\"cents\":5}",
    only = @Match(path = "refund", value = "true"))
interface FeedSample {
  String RECORDS =
      "{\"type\":\"push\",\"size\":3,\"body\":{\"ref\":\"main\"}}\n"
          + "{\"body\":{\"ref\":17,\"code\":1},\"type\":\"issue\"}\n"
          + "{\"body\":{\"code\":2,\"ref\":18},\"type\":\"issue\"}\n";
}
