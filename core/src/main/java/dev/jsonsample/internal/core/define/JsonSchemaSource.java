package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.jsonschema.JsonSchema;
import dev.jsonsample.internal.core.jsonschema.JsonSchemaException;
import dev.jsonsample.internal.core.jsonschema.Outline;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes the type of a {@code @JsonSample} from the JSON Schema that it names. */
final class JsonSchemaSource implements SchemaSource {
  private final RootPath root;
  private final SchemaFiles files;
  private final SchemaFindings findings;
  private final Struct record;
  private final String description;
  private final Map<FieldPath, String> typeNames;

  /** Reads the JSON Schema, or throws a {@link Refusal}. */
  JsonSchemaSource(SampleRequest request, Resources resources) {
    this.root = RootAttribute.parse(request.root);
    this.files = new SchemaFiles(resources);
    String[] pathAndFragment = (request.jsonSchema.replaceFirst("^\\.?/", "") + "#").split("#", -1);
    if (pathAndFragment[0].contains("://")) {
      String remedy = "Save the file among your resources, and give its path there";
      String reason = "a build never uses the network";
      throw new Refusal(
          Problem.INVALID_ATTRIBUTE,
          SchemaFiles.ANCHOR,
          "schema",
          request.jsonSchema,
          reason,
          remedy);
    }
    try {
      JsonSchema schema =
          new JsonSchema(files.first(pathAndFragment[0]), pathAndFragment[1], files::find);
      Outline outline = SchemaRoot.recordOf(schema, root, request.only);
      SchemaImport imported =
          SchemaImport.run(schema, outline, new SchemaHints(request.hints, schema, outline));
      this.findings = imported.findings;
      this.record = imported.classes.unify(imported.struct);
      if (record.fields().isEmpty()) {
        throw SchemaRoot.noRecord(schema, outline);
      }
      this.description = outline.description();
      this.typeNames = imported.classes.names(record, request.name);
    } catch (JsonSchemaException e) {
      List<Object> arguments = new ArrayList<>(e.details);
      arguments.add(0, e.place);
      throw new Refusal(problemOf(e.flaw), SchemaFiles.ANCHOR, arguments.toArray());
    }
  }

  private static Problem problemOf(JsonSchemaException.Flaw flaw) {
    switch (flaw) {
      case INVALID:
        return Problem.SCHEMA_INVALID;
      case UNRESOLVED:
        return Problem.REF_NOT_FOUND;
      case REMOTE:
        return Problem.REMOTE_REF;
      case TOO_COMPLEX:
        return Problem.SCHEMA_TOO_LARGE;
    }
    throw new AssertionError(flaw);
  }

  @Override
  public boolean namesTypes() {
    return true;
  }

  @Override
  public void infer(SampleSchema schema, HintNode hints, Diagnostics report) {
    schema.description = description;
    RootAttribute.setRecord(schema, root, record.fields(), hints, report);
    schema.hasSampledKeys = true;
    schema.typeNames.putAll(typeNames);
    schema.sharedNames.addAll(typeNames.values());
    schema.definitionNames.addAll(typeNames.values());
    schema.request.hints.forEach(hint -> schema.definitionNames.remove(hint.typeName));
    schema.mixedPaths.addAll(findings.mixedPaths);
    schema.untypedPaths.addAll(findings.untypedPaths);
    schema.sampleDigests.putAll(files.digests);
  }

  /** Completes a schema that has its hints, and checks the samples against it. */
  void finish(SampleSchema schema, HintNode hints, List<Sample> samples, Diagnostics report) {
    allowQuotedNumbers(schema);
    findings.report(schema, report);
    SchemaHintCheck hintCheck = new SchemaHintCheck(schema, findings.values, report);
    hintCheck.checkWildcards(SchemaNode.root(schema.record), hints);
    hintCheck.checkSharedClasses();
    SampleMatch only = new SampleMatch(schema.request.only);
    SchemaSampleCheck check = new SchemaSampleCheck(schema.record, root, only, report);
    samples.forEach(sample -> report.attempt(() -> check.check(sample)));
    if (!samples.isEmpty() && !report.isCutShort()) {
      only.checkSamples(report);
    }
    // To drift, these are types that no sample could change.
    SchemaNode.root(schema.record).preOrder().stream()
        .filter(node -> node.type().isTemporal() || node.type() == Scalar.BINARY)
        .forEach(node -> schema.hintedPaths.add(node.path()));
  }

  /** A number that a hint gives where the JSON Schema has a string is written in quotes. */
  private void allowQuotedNumbers(SampleSchema schema) {
    SharedStructs shared = new SharedStructs(schema);
    Set<FieldPath> quoted = new HashSet<>();
    for (SchemaNode node : SchemaNode.root(schema.record).preOrder()) {
      if (node.type().isNumeric() && findings.mayBeText(node.path())) {
        FieldPath field = node.path();
        while (field.isElement()) {
          field = field.parent();
        }
        quoted.add(shared.fieldPath(field));
      }
    }
    schema.record =
        (Struct)
            schema.record.rewriteStructs(
                (path, fields) ->
                    fields.stream()
                        .map(
                            field ->
                                field.with(
                                    FieldRule.QUOTED,
                                    quoted.contains(shared.fieldPath(path.child(field.key())))))
                        .collect(toList()));
  }
}
