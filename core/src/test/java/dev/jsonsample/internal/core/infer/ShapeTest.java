package dev.jsonsample.internal.core.infer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.text.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** The laws of merging, which make the result independent of the order of records and files. */
@PropertyDefaults(tries = 200)
class ShapeTest {
  @Property(seed = "1")
  void mergingIsCommutative(@ForAll("shapes") Shape a, @ForAll("shapes") Shape b) {
    assertThat(describe(merged(a, b))).isEqualTo(describe(merged(b, a)));
  }

  @Property(seed = "2")
  void mergingIsAssociative(
      @ForAll("shapes") Shape a, @ForAll("shapes") Shape b, @ForAll("shapes") Shape c) {
    assertThat(describe(merged(merged(a, b), c))).isEqualTo(describe(merged(a, merged(b, c))));
  }

  @Property(seed = "3")
  void mergingIsIdempotent(@ForAll("shapes") Shape a) {
    assertThat(describe(merged(a, a))).isEqualTo(describe(a));
  }

  @Property(seed = "4")
  void mergingGivesTheTypeOfObservingBoth(
      @ForAll("values") Consumer<Shape> first, @ForAll("values") Consumer<Shape> second) {
    assertThat(Inference.typeOf(merged(shapeOf(List.of(first)), shapeOf(List.of(second)))))
        .isEqualTo(Inference.typeOf(shapeOf(List.of(second, first))));
  }

  @Provide
  Arbitrary<Shape> shapes() {
    return values().list().ofMaxSize(3).map(ShapeTest::shapeOf);
  }

  /** A value is what it does to a shape. */
  @Provide
  Arbitrary<Consumer<Shape>> values() {
    Arbitrary<Location> places =
        Arbitraries.integers().between(1, 9).map(n -> new Location("f", n, 1));
    Arbitrary<Consumer<Shape>> scalars =
        Combinators.combine(
                Arbitraries.of(Kind.class), Arbitraries.integers().between(19, 40), places)
            .filter((kind, digits, place) -> kind.compareTo(Kind.OBJECT) < 0)
            .as(ShapeTest::scalar);
    return Arbitraries.recursive(
        () -> scalars,
        inner ->
            Combinators.combine(Arbitraries.of("a", "b", "[]"), inner, places)
                .as(ShapeTest::container),
        0,
        3);
  }

  private static Consumer<Shape> scalar(Kind kind, int digits, Location place) {
    return kind == Kind.DECIMAL_INTEGER
        ? shape -> shape.observeBigInteger(digits, () -> place)
        : shape -> shape.observe(kind, () -> place);
  }

  private static Consumer<Shape> container(String step, Consumer<Shape> content, Location place) {
    boolean array = step.equals("[]");
    return shape -> {
      shape.observe(array ? Kind.ARRAY : Kind.OBJECT, () -> place);
      content.accept(array ? shape.element() : shape.field(step));
    };
  }

  private static Shape shapeOf(List<Consumer<Shape>> values) {
    Shape shape = new Shape();
    values.forEach(value -> value.accept(shape));
    return shape;
  }

  private static Shape merged(Shape a, Shape b) {
    return new Shape().merge(a).merge(b);
  }

  private static List<Object> describe(Shape shape) {
    List<Object> all = new ArrayList<>(List.of(Inference.typeOf(shape), shape.decimalDigits()));
    shape.kinds().forEach(kind -> all.add(kind + " at " + shape.placeOf(kind)));
    new TreeMap<>(shape.fields()).forEach((key, field) -> all.add(List.of(key, describe(field))));
    if (shape.hasElements()) {
      all.add(describe(shape.element()));
    }
    return all;
  }
}
