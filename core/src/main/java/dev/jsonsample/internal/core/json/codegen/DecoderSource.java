package dev.jsonsample.internal.core.json.codegen;

import dev.jsonsample.internal.core.json.codegen.KeyOrder.SpelledKey;
import dev.jsonsample.internal.core.json.decode.ArrayDecoder;
import dev.jsonsample.internal.core.json.decode.Elements;
import dev.jsonsample.internal.core.json.decode.MapDecoder;
import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.StructDecoder;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.text.Swar;
import dev.jsonsample.internal.core.value.Digits;
import dev.jsonsample.internal.core.value.FloatingPoint;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/**
 * Writes the source of a {@link GeneratedDecoder} for a tree of {@link Site}s. Each usual object,
 * array and map gets a method, which takes the position of its opening bracket and returns its end.
 * The source is plain enough for Janino, and holds no text from the schema or the data. The test
 * resource {@code golden/SchemaDecoder.txt} is an example.
 */
final class DecoderSource {
  static final String CLASS_NAME = "SchemaDecoder";

  /**
   * HotSpot compiles no method of more than 8,000 bytes, and stops inlining once a method has taken
   * in as many. So many members, with all that they call, stay below both limits.
   */
  private static final int MEMBERS_PER_METHOD = 8;

  /**
   * A method is slow until the JIT has seen thousands of calls. So there is none for a container
   * that comes less than once in so many bytes, and less than once in each record.
   */
  private static final int RARE_BYTES = 16 << 10;

  private static final List<Class<?>> IMPORTS =
      List.of(
          GeneratedDecoder.class,
          ArrayDecoder.class,
          Elements.class,
          MapDecoder.class,
          RecordDecoder.class,
          StructDecoder.class,
          Spans.class,
          Strings.class,
          ValueSkipper.class,
          Swar.class,
          Digits.class,
          FloatingPoint.class);

  private final SourceLines fields = new SourceLines();
  private final SourceLines methods = new SourceLines();
  private final Map<Site, Integer> numbers = new HashMap<>();

  /** A method is written after the one that calls it is complete. */
  private final Queue<Runnable> unwritten = new ArrayDeque<>();

  private final long minContainers;

  private DecoderSource(RecordSampler sample) {
    this.minContainers = Math.max(1, Math.min(sample.bytes() / RARE_BYTES, sample.records()));
  }

  static String of(RecordSampler sample) {
    DecoderSource source = new DecoderSource(sample);
    source.declare(sample.root, "root");
    while (!source.unwritten.isEmpty()) {
      source.unwritten.remove().run();
    }
    SourceLines out = new SourceLines();
    IMPORTS.forEach(type -> out.add("import %s;", type.getName()));
    return out.add("\npublic final class %s extends GeneratedDecoder {", CLASS_NAME)
        .addAll(source.fields)
        .add("\npublic %s(RecordDecoder general) {\nsuper(general);\n}", CLASS_NAME)
        .add("\nprotected long readRecord(byte[] bytes, long at) {\nreturn object0(bytes, at);\n}")
        .addAll(source.methods)
        .add("}")
        .toString();
  }

  private boolean hasMethod(Site site, ValueForm form) {
    return site.depth == 0
        ? form == ValueForm.OBJECT
        : site.forms.contains(form) && site.opens(form) && site.containers >= minContainers;
  }

  /**
   * Numbers a site that has containers, declares a field for its general decoder or skipper, and
   * queues its methods.
   *
   * @param decoder the expression that gives the site's general decoder
   */
  private int declare(Site site, String decoder) {
    if (numbers.containsKey(site)) {
      return numbers.get(site);
    }
    int n = numbers.size();
    numbers.put(site, n);
    if (site.decoder == null) {
      fields.add("private final ValueSkipper skipper%d = new ValueSkipper(in);", n);
    } else if (site.decoder instanceof StructDecoder) {
      fields.add("private final StructDecoder struct%d = (StructDecoder) %s;", n, decoder);
    } else if (site.decoder instanceof MapDecoder) {
      fields.add("private final MapDecoder map%d = (MapDecoder) %s;", n, decoder);
      fields.add("private final Elements elements%d = map%1$d.values();", n);
    } else {
      fields.add("private final Elements elements%d = ((ArrayDecoder) %s).elements();", n, decoder);
    }
    if (hasMethod(site, ValueForm.OBJECT)) {
      unwritten.add(
          site.decoder instanceof MapDecoder ? () -> map(site, n) : () -> object(site, n));
    }
    if (hasMethod(site, ValueForm.ARRAY)) {
      unwritten.add(() -> array(site, n));
    }
    return n;
  }

  private void object(Site site, int n) {
    StructDecoder struct = (StructDecoder) site.decoder;
    methods.add("\nprivate long object%d(byte[] bytes, long at) {\nlong start = at;", n);
    if (struct != null) {
      methods.add("int entry = tape.addStruct(%d);", struct.fieldCount());
    }
    List<SpelledKey> keys = site.keys.usual();
    Set<Site> earlier = new HashSet<>();
    if (keys.size() <= MEMBERS_PER_METHOD) {
      members(site, keys, earlier);
    } else {
      int parts = (keys.size() + MEMBERS_PER_METHOD - 1) / MEMBERS_PER_METHOD;
      for (int i = 0; i < parts; i++) {
        String name = "object" + n + "Part" + i;
        List<SpelledKey> part =
            keys.subList(i * keys.size() / parts, (i + 1) * keys.size() / parts);
        methods.add("at = %s(bytes, at, start%s);", name, struct == null ? "" : ", entry");
        unwritten.add(() -> part(site, name, part, earlier));
      }
    }
    methods.add("at = skipSpace(bytes, at);");
    if (struct == null) {
      String rest = "skipRest(skipper%d, %d, start, at)";
      methods.add(
          "return Swar.getByte(bytes, at) == '}' ? at + 1 : " + rest + ";\n}", n, site.depth + 1);
      return;
    }
    methods.add(
        "at = Swar.getByte(bytes, at) == '}'%s ? at + 1 : readRest(struct%d, entry, start, at);",
        struct.anyRequired() ? " && struct" + n + ".hasRequired(entry)" : "", n);
    methods.add("container = entry;\nreturn at;\n}");
  }

  private void part(Site site, String name, List<SpelledKey> keys, Set<Site> earlier) {
    String entry = site.decoder == null ? "" : ", int entry";
    methods.add("\nprivate long %s(byte[] bytes, long at, long start%s) {", name, entry);
    members(site, keys, earlier);
    methods.add("return at;\n}");
  }

  /** The set has the sites of the object's members that come before these. */
  private void members(Site object, List<SpelledKey> keys, Set<Site> earlier) {
    String name = "struct" + numbers.get(object);
    methods.add("long word;\nint length;");
    for (SpelledKey key : keys) {
      Site site = key.site;
      String test = (key.opensObject() ? "at == start && " : "") + ValueSource.isAt(key.spelling);
      boolean mayRepeat = !earlier.add(site) && site.decoder != null;
      if (mayRepeat) {
        test += " && " + name + ".isAbsent(entry, " + site.field + ")";
      }
      methods.add("if (%s) {\nat += %d;", test, key.spelling.length());
      if (site.decoder == null || object.decoder == null) {
        skip(site);
      } else {
        Destination field = Destination.field(name, (StructDecoder) object.decoder, site.field);
        value(site, name + ".field(" + site.field + ")", field);
      }
      methods.add("}");
    }
  }

  private void array(Site site, int n) {
    methods.add("\nprivate long array%d(byte[] bytes, long at) {", n);
    if (site.decoder == null) {
      items(']', () -> skip(site.element()));
    } else {
      methods.add("elements%d.clear();", n);
      items(']', () -> element(site, n));
      methods.add("container = elements%d.moveToTape();", n);
    }
    methods.add("return at;\n}");
  }

  private void map(Site site, int n) {
    methods.add("\nprivate long object%d(byte[] bytes, long at) {\nlong start = at;", n);
    methods.add("map%d.clear();", n);
    items(
        '}',
        () -> {
          methods.add("in.moveTo((int) at);\nlong key = map%d.readKey();\nat = in.position();", n);
          element(site, n);
          methods.add("map%d.addKey(key);", n);
        });
    methods.add(
        "in.moveTo((int) at);\ncontainer = map%d.moveToTape((int) start);\nreturn at;\n}", n);
  }

  private void items(char close, Runnable item) {
    methods.add("long word;\nint length;\nat = skipSpace(bytes, at + 1);");
    methods.add("if (Swar.getByte(bytes, at) != '%c') {\nwhile (true) {", close);
    item.run();
    methods.add("at = skipSpace(bytes, at);\nif (Swar.getByte(bytes, at) != ',') {\nbreak;\n}");
    methods.add("at = skipSpace(bytes, at + 1);\n}\n}\nat = close(bytes, at, '%c');", close);
  }

  private void element(Site site, int n) {
    value(site.element(), "elements" + n + ".decoder()", Destination.element("elements" + n));
  }

  /** Where there are objects, a skipper of its own learns their keys. */
  private void skip(Site site) {
    boolean nests = site.forms.contains(ValueForm.OBJECT) || site.forms.contains(ValueForm.ARRAY);
    String skipper = nests ? "skipper" + declare(site, "") : "skipper";
    value(site, "", Destination.nowhere(skipper, site.depth));
  }

  private void value(Site site, String decoder, Destination to) {
    ValueSource value = new ValueSource(methods, site, to);
    if (hasMethod(site, ValueForm.OBJECT)) {
      value.container('{', "object" + declare(site, decoder));
    }
    if (hasMethod(site, ValueForm.ARRAY)) {
      value.container('[', "array" + declare(site, decoder));
    }
    value.finish();
  }
}
