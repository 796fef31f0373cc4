package dev.jsonsample.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** A Markdown page of the manual, whose snippets the tests use. */
record Page(String text) {
  static Page read(String path) throws IOException {
    return new Page(Files.readString(Tools.CHECKOUT.resolve(path)));
  }

  List<String> snippets(String language) {
    return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
        .matcher(text)
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
