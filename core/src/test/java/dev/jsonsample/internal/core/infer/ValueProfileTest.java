package dev.jsonsample.internal.core.infer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** The laws of merging, which make the result independent of the order of records and files. */
@PropertyDefaults(tries = 200)
class ValueProfileTest {
  @Property(seed = "1")
  void mergingIsCommutative(
      @ForAll("profiles") ValueProfile a, @ForAll("profiles") ValueProfile b) {
    assertThat(describe(merged(a, b))).isEqualTo(describe(merged(b, a)));
  }

  @Property(seed = "2")
  void mergingIsAssociative(
      @ForAll("profiles") ValueProfile a,
      @ForAll("profiles") ValueProfile b,
      @ForAll("profiles") ValueProfile c) {
    assertThat(describe(merged(merged(a, b), c))).isEqualTo(describe(merged(a, merged(b, c))));
  }

  @Property(seed = "3")
  void mergingIsIdempotent(@ForAll("profiles") ValueProfile a) {
    assertThat(describe(merged(a, a))).isEqualTo(describe(a));
  }

  @Property(seed = "4")
  void mergingGivesTheTypeOfObservingBoth(
      @ForAll("values") Consumer<ValueProfile> first,
      @ForAll("values") Consumer<ValueProfile> second) {
    assertThat(Inference.typeOf(merged(profileOf(List.of(first)), profileOf(List.of(second)))))
        .isEqualTo(Inference.typeOf(profileOf(List.of(second, first))));
  }

  @Provide
  Arbitrary<ValueProfile> profiles() {
    return values().list().ofMaxSize(3).map(ValueProfileTest::profileOf);
  }

  /** A value is what it does to a profile. */
  @Provide
  Arbitrary<Consumer<ValueProfile>> values() {
    Arbitrary<Location> places =
        Arbitraries.integers().between(1, 9).map(n -> new Location("f", n, 1));
    Arbitrary<Consumer<ValueProfile>> scalars =
        Combinators.combine(
                Arbitraries.of(Kind.class), Arbitraries.integers().between(19, 40), places)
            .filter((kind, digits, place) -> kind.compareTo(Kind.OBJECT) < 0)
            .as(ValueProfileTest::scalar);
    return Arbitraries.recursive(
        () -> scalars,
        inner ->
            Combinators.combine(Arbitraries.of("a", "b", "*", "[]"), inner, places)
                .as(ValueProfileTest::container),
        0,
        3);
  }

  private static Consumer<ValueProfile> scalar(Kind kind, int digits, Location place) {
    return profile -> profile.add(kind, new ValueExample(place, "9".repeat(digits)));
  }

  private static Consumer<ValueProfile> container(
      String step, Consumer<ValueProfile> content, Location place) {
    boolean array = step.equals("[]");
    return profile -> {
      profile.add(array ? Kind.ARRAY : Kind.OBJECT, new ValueExample(place, ""));
      content.accept(
          array ? profile.elements() : step.equals("*") ? profile.asMap() : profile.field(step));
    };
  }

  private static ValueProfile profileOf(List<Consumer<ValueProfile>> values) {
    ValueProfile profile = new ValueProfile();
    values.forEach(value -> value.accept(profile));
    return profile;
  }

  private static ValueProfile merged(ValueProfile a, ValueProfile b) {
    return new ValueProfile().merge(a).merge(b);
  }

  private static List<Object> describe(ValueProfile profile) {
    List<Object> all = new ArrayList<>(List.of(Inference.typeOf(profile), profile.decimalDigits()));
    Stream.of(Kind.values())
        .filter(profile::has)
        .forEach(kind -> all.add(kind + " at " + profile.locationOf(kind)));
    profile.children(FieldPath.ROOT).stream()
        .filter(child -> !child.getValue().examples().isEmpty())
        .forEach(child -> all.add(List.of(child.getKey(), describe(child.getValue()))));
    return all;
  }
}
