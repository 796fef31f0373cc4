package dev.jsonsample.processor;

import com.google.auto.service.AutoService;
import dev.jsonsample.processor.internal.apt.AnnotationUse;
import dev.jsonsample.processor.internal.apt.Pipeline;
import dev.jsonsample.processor.internal.apt.ResourceLocator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Generated;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Generates a POJO and a schema class for each {@code @JsonSample} and {@code @CsvSample}.
 *
 * <p>The option {@code -Ajsonsample.sampleDirs} lists folders in which to look for samples before
 * the class output, the class path and the source path.
 */
@AutoService(Processor.class)
public final class JsonSampleProcessor extends AbstractProcessor {
  /** Called by the compiler. */
  public JsonSampleProcessor() {}

  /**
   * With the annotation of the generated classes, or {@code -Xlint:processing} would warn of it.
   */
  @Override
  public Set<String> getSupportedAnnotationTypes() {
    Set<String> names = new HashSet<>(AnnotationUse.ANNOTATION_NAMES);
    names.add(Generated.class.getName());
    return names;
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(ResourceLocator.FOLDERS_OPTION);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  // -Xlint:processing warns of an unclaimed annotation, which would fail users' -Werror builds.
  @SuppressWarnings("DoNotClaimAnnotations")
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Set<TypeElement> annotated = new LinkedHashSet<>();
    for (TypeElement annotation : annotations) {
      annotated.addAll(ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation)));
    }
    Pipeline pipeline = new Pipeline(processingEnv, round.getRootElements());
    annotated.forEach(type -> AnnotationUse.on(type).forEach(pipeline::run));
    return true;
  }
}
