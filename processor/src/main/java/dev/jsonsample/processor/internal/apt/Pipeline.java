package dev.jsonsample.processor.internal.apt;

import dev.jsonsample.internal.core.define.Anchor;
import dev.jsonsample.internal.core.define.Diagnostics;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.SampleRequest;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.define.SchemaDefinition;
import dev.jsonsample.processor.internal.java.JavaModel;
import dev.jsonsample.processor.internal.java.NamingProblems;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;

/** Processes an annotation: defines its schema, chooses Java names and writes the files. */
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
    SampleRequest request = use.toRequest(environment.getElementUtils());
    SourceLevel.checkRecords(request, environment.getSourceVersion());
    typeNames.claim(request);
    try {
      GeneratedFiles files =
          new GeneratedFiles(environment.getFiler(), use, request.qualifiedName());
      String schemaFile = files.schemaFileLocation();
      Optional<SampleSchema> schema = SchemaDefinition.define(request, locator, schemaFile, report);
      if (schema.isPresent()) {
        VariantSupport.check(schema.get(), environment.getElementUtils());
        JavaModel model = new JavaModel(schema.get());
        TypeNames.checkNotHidden(request, model);
        new NamingProblems(model, schemaFile, report).report();
        files.write(model, environment.getElementUtils());
      }
    } catch (IOException e) {
      report.add(Problem.CANNOT_WRITE, Anchor.ANNOTATION, e);
    }
  }
}
