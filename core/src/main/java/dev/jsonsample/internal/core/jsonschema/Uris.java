package dev.jsonsample.internal.core.jsonschema;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Takes references and ids apart as text. Real schemas have spaces, brackets and lone percent signs
 * in them, which {@link URI} refuses.
 */
final class Uris {
  private static final Pattern SCHEME = Pattern.compile("^([A-Za-z][A-Za-z0-9+.-]*:(//)?|//)");

  private Uris() {}

  /** The part before the fragment. */
  static String address(String uri) {
    return uri.split("#", 2)[0];
  }

  /** The fragment, decoded. Empty if there is none. */
  static String fragment(String uri) {
    return uri.contains("#") ? decode(uri.split("#", 2)[1]) : "";
  }

  static boolean isAbsolute(String uri) {
    return SCHEME.matcher(uri).find();
  }

  /** The address as a file path. That of a URL starts with its host. */
  static String path(String address) {
    return decode(SCHEME.matcher(address).replaceFirst("")).replace(':', '/');
  }

  static String resolve(String base, String address) {
    try {
      return URI.create(base).resolve(address).toString();
    } catch (IllegalArgumentException noUri) {
      return address;
    }
  }

  /** The part up to and with the last slash. */
  static String folder(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** A path from the folder of a file, and then from each folder above that. */
  static List<String> fromEachFolder(String file, String path) {
    List<String> paths = new ArrayList<>();
    for (int end = file.length(); end >= 0; ) {
      end = file.lastIndexOf('/', end - 1);
      String joined = normalize(file.substring(0, end + 1) + path);
      // A reference does not lead out of the resources, unless the annotation has done so.
      if (!paths.contains(joined) && (!joined.startsWith("../") || file.startsWith("../"))) {
        paths.add(joined);
      }
    }
    return paths;
  }

  private static String normalize(String path) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : path.split("[/\\\\]", -1)) {
      if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
        names.removeLast();
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return String.join("/", names);
  }

  private static String decode(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException lonePercentSign) {
      return text;
    }
  }
}
