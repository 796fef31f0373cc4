package dev.jsonsample.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the fuzz target, and so its assertions, on its seeds and on whatever it has found. */
class ParserFuzzerTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "'s':'a\\n\\u00e9\\ud83d\\ude00é','l':-12,'y':1e2,'d':1.5e-7,'f':0.1,'b':true,'x':'QQ=='}",
        "'c':'12.50','w':-12345678901234567890.5,'e':'2024-02-29','i':[1,null],'u':{'v':[{}]}}",
        "'t':'2024-03-10T02:30:00.25','n':'2024-01-01 00:00:00','m':{'k':['v',1.0],'k':null}}",
        "'a':[{'a_key_of_many_words' : 1,'s':false},{}],'t':'2024-11-03T01:30:00-04:00'}",
        "{'r':{'q':[{'l':1},7,{'s':2}],'z':[{}]}}\n[{'r':null}]\r\n{'l':'x'} junk",
        "[\n {'r': {'q': {'i': [1,\n2]}}},\n {'l': 1}\n]",
        "'d':NaN,'f':-Infinity,'s':Infinity,'l':'x','l':[NaN],'l':1,'m':{'k':1,'k':[]}}",
        "{'u':NaN,'u':{'v':-Infinity},'L':1,'y':1,'y':2,'y':NaN,'a':[{'S':1}],'a':[{'S':2}]}",
        "'s':'é','l':1234567890123,'d':-1.5,'b':false,'w':1.5,'i':[1,2],'m':{'k':['v']},'a':[{'s':''}]}",
        "'s': 'x', 'l': null, 'd': 2, 'b': true, 'a': [{'s': null, 'a_key_of_many_words': 7}]}",
        "}[]\n[[], [ ]][{}]"
      })
  void holdsForEachPrefixOf(String seed) throws IOException {
    byte[] input = seed.replace('\'', '"').getBytes(UTF_8);
    for (int length = 0; length <= input.length; length++) {
      ParserFuzzer.fuzzerTestOneInput(Arrays.copyOf(input, length));
    }
  }
}
