package dev.jsonsample.internal.drift.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.jsonsample.internal.drift.summary.Example;

/** A report as JSON. This is a stored format: members may be added, and none may change. */
final class ReportJson {
  private static final int VERSION = 1;

  private ReportJson() {}

  static String of(Report report) {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("version", VERSION)
            .put("clean", report.isClean())
            .put("records", report.records);
    ArrayNode findings = json.putArray("findings");
    for (Finding finding : report.findings) {
      ObjectNode entry =
          findings
              .addObject()
              .put("kind", finding.kind.jsonName)
              .put("path", finding.path)
              .put("count", finding.count)
              .put("type", finding.type)
              .put("newType", finding.newType)
              .put("advice", finding.advice);
      fill(entry.putObject("example"), finding.example, report.positions);
    }
    report.neverSeen.forEach(json.putArray("neverSeen")::add);
    return json.toString();
  }

  private static void fill(ObjectNode json, Example example, Positions positions) {
    json.put("file", example.file());
    positions.lineOf(example).ifPresent(line -> json.put("line", line));
    if (positions.areBytes()) {
      json.put("byte", example.position());
    }
    if (example.base() > 0) {
      json.put("afterByte", example.base());
    }
    json.put("text", example.text());
  }
}
