package dev.jsonsample.processor.internal;

import dev.jsonsample.internal.core.define.report.Anchor;
import dev.jsonsample.internal.core.define.report.Diagnostics;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.define.request.SampleRequest;
import dev.jsonsample.internal.core.define.schema.SampleSchema;
import dev.jsonsample.processor.internal.baseline.Baseline;
import dev.jsonsample.processor.internal.compiler.AnnotationUse;
import dev.jsonsample.processor.internal.compiler.DiagnosticPrinter;
import dev.jsonsample.processor.internal.compiler.RequestReader;
import dev.jsonsample.processor.internal.compiler.ResourceLocator;
import dev.jsonsample.processor.internal.compiler.SchemaFile;
import dev.jsonsample.processor.internal.compiler.TypeNames;
import dev.jsonsample.processor.internal.emit.Emitters;
import dev.jsonsample.processor.internal.model.JavaModel;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;

/**
 * Takes each annotation through the stages, which pass data one way:
 *
 * <ol>
 *   <li>read the annotation into a request;
 *   <li>settle its schema from the samples and hints;
 *   <li>give the schema its Java names;
 *   <li>write the sources and the schema file;
 *   <li>hold the schema to its baseline.
 * </ol>
 */
public final class Pipeline {
  private final ProcessingEnvironment environment;
  private final TypeNames typeNames;
  private final ResourceLocator locator;

  /** A pipeline for one round, in which the compiler has the given top-level elements. */
  public Pipeline(ProcessingEnvironment environment, Set<? extends Element> sources) {
    this.environment = environment;
    this.typeNames = new TypeNames(environment, sources);
    String folders = environment.getOptions().get(ResourceLocator.FOLDERS_OPTION);
    this.locator = new ResourceLocator(environment.getFiler(), folders == null ? "" : folders);
  }

  /** Never throws, so that one bad annotation hides no other. */
  public void run(AnnotationUse use) {
    Diagnostics report = new Diagnostics();
    try {
      report.attempt(() -> generate(use, report));
    } catch (RuntimeException bug) {
      Object origin = Arrays.stream(bug.getStackTrace()).limit(3).toList();
      report.add(Problem.INTERNAL_ERROR, Anchor.ANNOTATION, bug, origin);
    }
    DiagnosticPrinter.print(report.diagnostics(), use, environment.getMessager());
  }

  private void generate(AnnotationUse use, Diagnostics report) {
    SampleRequest request = RequestReader.read(use, environment.getElementUtils());
    typeNames.claim(request);
    Optional<SampleSchema> schema = SchemaStages.run(request, locator, report);
    try {
      if (schema.isPresent()) {
        write(use, request, schema.get(), report);
      }
    } catch (IOException e) {
      report.add(Problem.CANNOT_WRITE, Anchor.ANNOTATION, e);
    }
  }

  private void write(
      AnnotationUse use, SampleRequest request, SampleSchema schema, Diagnostics report)
      throws IOException {
    JavaModel model = JavaModel.of(request.packageName, request.name, schema);
    TypeNames.checkNotHidden(request, model);
    NamingProblems.report(model, request.hints, report);
    Filer filer = environment.getFiler();
    Emitters.emit(model, use.type(), filer);
    String file = SchemaFile.write(request.qualifiedName(), schema.record, use.type(), filer);
    // Last, so that a broken baseline is one error and not also one for each use of the classes.
    if (!request.baseline.isEmpty()) {
      new Baseline(request.baseline, file).check(schema.record, locator, report);
    }
  }
}
