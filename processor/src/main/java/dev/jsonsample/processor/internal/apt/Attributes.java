package dev.jsonsample.processor.internal.apt;

import dev.jsonsample.internal.core.define.Anchor;
import dev.jsonsample.internal.core.define.AttributeValues;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** The attribute values of one annotation, such as a {@code @JsonSample}, defaults included. */
final class Attributes implements AttributeValues {
  /** What javac and ecj give as the value of an expression that does not compile. */
  private static final String ERRONEOUS = "<error>";

  private final Map<String, AnnotationValue> written = new HashMap<>();
  private final Map<String, AnnotationValue> defaults = new HashMap<>();

  Attributes(AnnotationMirror mirror) {
    mirror.getElementValues().forEach((method, value) -> written.put(nameOf(method), value));
    for (ExecutableElement method :
        ElementFilter.methodsIn(mirror.getAnnotationType().asElement().getEnclosedElements())) {
      defaults.put(nameOf(method), method.getDefaultValue());
    }
  }

  @Override
  public String string(String name) {
    return as(String.class, name, value(name));
  }

  @Override
  public int number(String name) {
    return as(Integer.class, name, value(name));
  }

  @Override
  public boolean flag(String name) {
    return as(Boolean.class, name, value(name));
  }

  @Override
  public List<String> strings(String name) {
    return list(name, String.class);
  }

  @Override
  public Attributes annotation(String name) {
    return new Attributes(as(AnnotationMirror.class, name, value(name)));
  }

  @Override
  public List<Attributes> annotations(String name) {
    return list(name, AnnotationMirror.class).stream().map(Attributes::new).toList();
  }

  <T> List<T> list(String name, Class<T> elementType) {
    List<?> elements = as(List.class, name, value(name));
    return elements.stream().map(each -> as(elementType, name, (AnnotationValue) each)).toList();
  }

  /** The value that the source has at an anchor, or null if the attribute was left out. */
  @Nullable AnnotationValue writtenAt(Anchor anchor) {
    AnnotationValue value = written.get(anchor.attribute);
    if (value != null && value.getValue() instanceof List<?> list && anchor.index < list.size()) {
      return (AnnotationValue) list.get(anchor.index);
    }
    return value;
  }

  private @Nullable AnnotationValue value(String name) {
    return written.getOrDefault(name, defaults.get(name));
  }

  private static <T> T as(Class<T> type, String name, @Nullable AnnotationValue value) {
    if (value == null || !type.isInstance(value.getValue()) || ERRONEOUS.equals(value.getValue())) {
      throw new Refusal(Problem.UNRESOLVED_ATTRIBUTE, Anchor.of(name), name);
    }
    return type.cast(value.getValue());
  }

  private static String nameOf(ExecutableElement method) {
    return method.getSimpleName().toString();
  }
}
