package dev.jsonsample.internal.core.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldPathTest {
  @Property(seed = "1", tries = 300)
  void anyPathIsParsedFromItsOwnText(
      @ForAll @Size(max = 4)
          List<@Chars({'a', '.', '`', '[', ']', ' '}) @StringLength(max = 4) String> keys) {
    FieldPath path = FieldPath.ROOT;
    for (String key : keys) {
      path = key.length() % 2 == 0 ? path.child(key) : path.child(key).element();
    }
    assertThat(FieldPath.parse(path.toString())).isEqualTo(path);
  }

  @Test
  void backQuotesAreNeededOnlyWhereAKeyWouldBeMisread() {
    assertThat(FieldPath.parse("user-id.first name[]"))
        .isEqualTo(FieldPath.ROOT.child("user-id").child("first name").element());
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.", ".a", "a..b", "a[0]", "[]", "`a", "`a`b"})
  void refusesWhatIsNoPath(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FieldPath.parse(text))
        .withMessageContaining("character");
  }
}
