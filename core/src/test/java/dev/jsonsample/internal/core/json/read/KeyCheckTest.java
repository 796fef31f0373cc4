package dev.jsonsample.internal.core.json.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class KeyCheckTest {
  private final Reading reading = Reading.ofN().option("checkKeys", "true");

  @Test
  void aWrapperWithNoRootFailsAndShowsItsKeys() {
    assertThatThrownBy(() -> reading.rows("{'items':[{'n':1}],'next':null}"))
        .hasMessageContainingAll(
            "data.json",
            "\"items\", \"next\", but none of the schema's: \"n\"",
            "`root`",
            "`checkKeys`");
  }

  @Test
  void onlyTheFirstHundredRecordsCount() {
    assertThat(reading.rows("{'u':1}\n".repeat(99) + "{'u':1,'n':null}")).hasSize(100);
    assertThatThrownBy(() -> reading.rows("{'u':1}\n".repeat(100) + "{'n':1}"))
        .hasMessageContaining("none of the schema's");
  }

  @Test
  void recordsWithNoKeysPass() {
    assertThat(reading.rows("[{},{}]")).hasSize(2);
  }

  @Test
  void aModeDoesNotHideItButRescuingAndTheOptionTurnItOff() {
    String file = "oops\n{'u':1}";
    assertThatThrownBy(() -> reading.rows(file)).hasMessageContaining("oops");
    assertThatThrownBy(() -> reading.dropping().rows(file))
        .hasMessageContaining("none of the schema's");
    assertThat(reading.option("checkKeys", "false").rows(file)).hasSize(1);
    assertThat(reading.option("checkKeys", "true").rescuing().rows(file)).hasSize(2);
  }
}
