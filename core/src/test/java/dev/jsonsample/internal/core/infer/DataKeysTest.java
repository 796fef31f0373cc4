package dev.jsonsample.internal.core.infer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.text.Location;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DataKeysTest {
  private static final ValueExample EXAMPLE = new ValueExample(new Location("f", 1, 1), "");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7 8",
        "2031-05-06",
        "0b1e6c52-8f0d-4c59-9d55-7a3f4c1be210",
        "10.0.0.1 10.0.0.2",
        "user_101 user_102 user_230 user_977 total",
        "/pets /pets/{id}",
        "ann@example.com bo@example.com"
      })
  void idsDatesAndAddressesAreData(String keys) {
    assertThat(DataKeys.in(object(keys))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7",
        "name size",
        "line1 line2",
        "p50 p95 p99",
        "2xx 4xx 5xx",
        "md5 sha1 sha256",
        "sha256 sha512",
        "@id @type"
      })
  void namesAreNot(String keys) {
    assertThat(DataKeys.in(object(keys))).isFalse();
  }

  @Test
  void veryManyKeysWithValuesOfOneTypeAreData() {
    ValueProfile table = new ValueProfile();
    for (char a = 'a'; a < 'k'; a++) {
      for (char b = 'a'; b < 'k'; b++) {
        table.field(a + "" + b).add(b == 'a' ? Kind.INTEGER : Kind.FRACTION, EXAMPLE);
      }
    }
    assertThat(DataKeys.in(table)).isTrue();
    table.field("name").add(Kind.TEXT, EXAMPLE);
    assertThat(DataKeys.in(table)).isFalse();
  }

  private static ValueProfile object(String keys) {
    ValueProfile profile = new ValueProfile();
    List.of(keys.split(" ")).forEach(key -> profile.field(key).add(Kind.TEXT, EXAMPLE));
    return profile;
  }
}
