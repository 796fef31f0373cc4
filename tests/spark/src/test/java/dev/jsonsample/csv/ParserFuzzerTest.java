package dev.jsonsample.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the fuzz target, and so its assertions, on its seeds and on whatever it has found. */
class ParserFuzzerTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "é,-12,1.5e-7,2024-03-31T02:30:00,true,-3,-0.1,-12.5,-1.25,1969-02-28,2024-01-01 00:00:00.5,QQ==\n",
        "'a ''b''',1,NaN,,FALSE,127,NaN,'1,200',-12345678901234567890.5,,,,u\r\n,,,\r\n'',0,-0.0\r\n",
        " 'a\\'b' , 7 ,0.12345678901234567,Mar 1 2024 1:02:03.4 PM+02:00,,,,,0,1.3.24\nNA,NA\n",
        "'two\nlines',1\n'open,2\n6' nail,x,1e999\n#note\nfooter\n\uFEFFa,9223372036854775807\n"
      })
  void holdsUnderAnySettingsFor(String seed) throws IOException {
    Random random = new Random(4180);
    for (int round = 0; round < 100; round++) {
      byte[] input =
          ("\0".repeat(ParserFuzzer.SETTINGS) + seed.replace('\'', '"').repeat(3)).getBytes(UTF_8);
      // Most options stay off, or few rows would be sound.
      input[random.nextInt(2)] = (byte) (1 << random.nextInt(9));
      input[random.nextInt(2)] |= (byte) (1 << random.nextInt(9));
      input[2] = (byte) round;
      input[3] = (byte) random.nextInt();
      ParserFuzzer.fuzzerTestOneInput(input);
    }
  }
}
