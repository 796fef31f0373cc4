package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.jsonschema.JsonSchema;
import dev.jsonsample.internal.core.jsonschema.JsonSchemaException;
import dev.jsonsample.internal.core.jsonschema.Outline;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Takes the type of a {@code @JsonSample} from the JSON Schema that it names. */
final class JsonSchemaSource implements SchemaSource {
  private final RootPath root;
  private final SchemaFiles files;
  private final SchemaFindings findings = new SchemaFindings();
  private final Struct record;
  private final Map<FieldPath, String> typeNames;

  /** Reads the JSON Schema, or throws a {@link Refusal}. */
  JsonSchemaSource(SampleRequest request, Resources resources) {
    this.root = JsonSamples.parseRoot(request.root);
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
      SchemaHints hints = new SchemaHints(request.hints, schema, outline);
      DefinitionClasses classes = new DefinitionClasses();
      this.record =
          classes.unify(new SchemaImport(schema, hints, findings, classes).recordOf(outline));
      if (record.fields().isEmpty()) {
        throw SchemaRoot.noRecord(schema, outline);
      }
      this.typeNames = classes.names(record, request.name);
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
    List<Field> fields = new ArrayList<>(record.fields());
    if (root.isKeyed()) {
      JsonSamples.checkKeyColumnIsFree(root, fields.stream().map(Field::key), hints, report);
      fields.add(0, new Field(RootPath.KEY_COLUMN, Scalar.STRING));
    }
    if (!root.isEmpty()) {
      schema.readOptions.put("root", root.toString());
    }
    schema.record = new Struct(fields);
    schema.hasSampledKeys = true;
    schema.typeNames.putAll(typeNames);
    schema.sharedNames.addAll(typeNames.values());
    schema.mixedPaths.addAll(findings.mixedPaths);
    schema.untypedPaths.addAll(findings.untypedPaths);
    schema.sampleDigests.putAll(files.digests);
  }

  /** Completes a schema that has its hints, and checks the samples against it. */
  void finish(SampleSchema schema, List<Sample> samples, Diagnostics report) {
    schema.record =
        (Struct)
            schema.record.rewriteStructs(
                (path, fields) ->
                    fields.stream().map(field -> withQuotes(field, path)).collect(toList()));
    findings.report(schema, report);
    SchemaSampleCheck check =
        new SchemaSampleCheck(schema.record, root, new SampleMatch(schema.request.only), report);
    samples.forEach(sample -> report.attempt(() -> check.check(sample)));
    // To drift, these are types that no sample could change.
    SchemaNode.root(schema.record).preOrder().stream()
        .filter(node -> node.type().isTemporal() || node.type() == Scalar.BINARY)
        .forEach(node -> schema.hintedPaths.add(node.path()));
  }

  /** A number that a hint gives where the JSON Schema has a string is written in quotes. */
  private Field withQuotes(Field field, FieldPath parent) {
    FieldPath path = parent.child(field.key());
    Type type = field.type();
    for (Type inner = type.element(); inner != null; inner = inner.element()) {
      type = inner;
      path = path.element();
    }
    return type.isNumeric() && findings.textPaths.contains(path)
        ? field.with(FieldRule.QUOTED, true)
        : field;
  }
}
