package dev.jsonsample.internal.bind;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.spark.sql.types.DataType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WideningTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "TINYINT > BIGINT",
        "FLOAT > DOUBLE",
        "INT > DOUBLE",
        "SMALLINT > FLOAT",
        "BIGINT > DECIMAL(21,2)",
        "DECIMAL(5,2) > DECIMAL(6,3)",
        "DECIMAL(18,0) > BIGINT",
        "DECIMAL(15,2) > DOUBLE",
        "DATE > TIMESTAMP",
        "TIMESTAMP_NTZ > TIMESTAMP",
        "VOID > DATE"
      })
  void widens(String cast) {
    assertThat(isSafe(cast)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "BIGINT > INT",
        "DOUBLE > FLOAT",
        "BIGINT > DOUBLE",
        "INT > FLOAT",
        "DOUBLE > BIGINT",
        "BIGINT > DECIMAL(20,2)",
        "DECIMAL(5,2) > DECIMAL(5,3)",
        "DECIMAL(19,0) > BIGINT",
        "DECIMAL(3,1) > BIGINT",
        "DECIMAL(16,2) > DOUBLE",
        "TIMESTAMP > DATE",
        "TIMESTAMP > TIMESTAMP_NTZ",
        "TIMESTAMP > BIGINT",
        "INT > STRING",
        "STRING > BOOLEAN"
      })
  void refusesWhatCouldLoseOrChangeAValue(String cast) {
    assertThat(isSafe(cast)).isFalse();
  }

  private static boolean isSafe(String cast) {
    String[] types = cast.split(" > ", 2);
    return Widening.isSafe(DataType.fromDDL(types[0]), DataType.fromDDL(types[1]));
  }
}
