package dev.jsonsample.processor.internal.java;

import static dev.jsonsample.processor.internal.java.Schemas.field;
import static dev.jsonsample.processor.internal.java.Schemas.keys;
import static dev.jsonsample.processor.internal.java.Schemas.model;
import static dev.jsonsample.processor.internal.java.Schemas.struct;
import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.TypeSpec;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StructsEmitterTest {
  @Test
  void inheritsTheConstantsThatOneInitializerCannotHold() {
    Struct chain = struct(field("a", struct(field("b", struct(field("c", keys("d")))))));
    JavaModel model =
        model(new Struct(IntStream.range(0, 2_000).mapToObj(i -> field("k" + i, chain)).toList()));

    List<TypeSpec> types =
        new StructsEmitter(new JavaTypes(model)).structsOf(model.nestedClasses());

    assertThat(types).map(type -> type.fieldSpecs().size()).containsExactly(5_000, 3_000);
    assertThat(types.get(0).superinterfaces())
        .map(Object::toString)
        .containsExactly("com.example.EventSchema." + types.get(1).name());
  }
}
