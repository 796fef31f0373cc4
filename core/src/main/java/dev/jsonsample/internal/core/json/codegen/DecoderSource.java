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
 * Writes the source of a {@link GeneratedDecoder} for a tree of {@link SampledPath}s. Each usual
 * object, array and map gets a method, which takes the position of its opening bracket and returns
 * its end. The source is plain enough for Janino, and holds no text from the schema or the data.
 * The test resource {@code golden/SchemaDecoder.txt} is an example.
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
  private final Map<SampledPath, Integer> numbers = new HashMap<>();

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

  private boolean hasMethod(SampledPath path, ValueForm form) {
    return path.depth == 0
        ? form == ValueForm.OBJECT
        : path.forms.contains(form) && path.opens(form) && path.containers >= minContainers;
  }

  /**
   * Numbers a path that has containers, declares a field for its general decoder or skipper, and
   * queues its methods.
   *
   * @param decoder the expression that gives the path's general decoder
   */
  private int declare(SampledPath path, String decoder) {
    if (numbers.containsKey(path)) {
      return numbers.get(path);
    }
    int n = numbers.size();
    numbers.put(path, n);
    if (path.decoder == null) {
      fields.add("private final ValueSkipper skipper%d = new ValueSkipper(in);", n);
    } else if (path.decoder instanceof StructDecoder) {
      fields.add("private final StructDecoder struct%d = (StructDecoder) %s;", n, decoder);
    } else if (path.decoder instanceof MapDecoder) {
      fields.add("private final MapDecoder map%d = (MapDecoder) %s;", n, decoder);
      fields.add("private final Elements elements%d = map%1$d.values();", n);
    } else {
      fields.add("private final Elements elements%d = ((ArrayDecoder) %s).elements();", n, decoder);
    }
    if (hasMethod(path, ValueForm.OBJECT)) {
      unwritten.add(
          path.decoder instanceof MapDecoder ? () -> map(path, n) : () -> object(path, n));
    }
    if (hasMethod(path, ValueForm.ARRAY)) {
      unwritten.add(() -> array(path, n));
    }
    return n;
  }

  private void object(SampledPath path, int n) {
    StructDecoder struct = (StructDecoder) path.decoder;
    methods.add("\nprivate long object%d(byte[] bytes, long at) {\nlong start = at;", n);
    if (struct != null) {
      methods.add("int entry = tape.addStruct(%d);", struct.fieldCount());
    }
    List<SpelledKey> keys = path.keys.usual();
    Set<SampledPath> earlier = new HashSet<>();
    if (keys.size() <= MEMBERS_PER_METHOD) {
      members(path, keys, earlier);
    } else {
      int parts = (keys.size() + MEMBERS_PER_METHOD - 1) / MEMBERS_PER_METHOD;
      for (int i = 0; i < parts; i++) {
        String name = "object" + n + "Part" + i;
        List<SpelledKey> part =
            keys.subList(i * keys.size() / parts, (i + 1) * keys.size() / parts);
        methods.add("at = %s(bytes, at, start%s);", name, struct == null ? "" : ", entry");
        unwritten.add(() -> part(path, name, part, earlier));
      }
    }
    methods.add("at = skipSpace(bytes, at);");
    if (struct == null) {
      String rest = "skipRest(skipper%d, %d, start, at)";
      methods.add(
          "return Swar.getByte(bytes, at) == '}' ? at + 1 : " + rest + ";\n}", n, path.depth + 1);
      return;
    }
    methods.add(
        "at = Swar.getByte(bytes, at) == '}'%s ? at + 1 : readRest(struct%d, entry, start, at);",
        struct.anyRequired() ? " && struct" + n + ".hasRequired(entry)" : "", n);
    methods.add("container = entry;\nreturn at;\n}");
  }

  private void part(
      SampledPath path, String name, List<SpelledKey> keys, Set<SampledPath> earlier) {
    String entry = path.decoder == null ? "" : ", int entry";
    methods.add("\nprivate long %s(byte[] bytes, long at, long start%s) {", name, entry);
    members(path, keys, earlier);
    methods.add("return at;\n}");
  }

  /** The set has the paths of the object's members that come before these. */
  private void members(SampledPath object, List<SpelledKey> keys, Set<SampledPath> earlier) {
    String name = "struct" + numbers.get(object);
    methods.add("long word;\nint length;");
    for (SpelledKey key : keys) {
      SampledPath path = key.path;
      String test = (key.opensObject() ? "at == start && " : "") + ValueSource.isAt(key.spelling);
      boolean mayRepeat = !earlier.add(path) && path.decoder != null;
      if (mayRepeat) {
        test += " && " + name + ".isAbsent(entry, " + path.field + ")";
      }
      methods.add("if (%s) {\nat += %d;", test, key.spelling.length());
      if (path.decoder == null || object.decoder == null) {
        skip(path);
      } else {
        Destination field = Destination.field(name, (StructDecoder) object.decoder, path.field);
        value(path, name + ".field(" + path.field + ")", field);
      }
      methods.add("}");
    }
  }

  private void array(SampledPath path, int n) {
    methods.add("\nprivate long array%d(byte[] bytes, long at) {", n);
    if (path.decoder == null) {
      items(']', () -> skip(path.element()));
    } else {
      methods.add("elements%d.clear();", n);
      items(']', () -> element(path, n));
      methods.add("container = elements%d.moveToTape();", n);
    }
    methods.add("return at;\n}");
  }

  private void map(SampledPath path, int n) {
    methods.add("\nprivate long object%d(byte[] bytes, long at) {\nlong start = at;", n);
    methods.add("map%d.clear();", n);
    items(
        '}',
        () -> {
          methods.add("in.moveTo((int) at);\nlong key = map%d.readKey();\nat = in.position();", n);
          element(path, n);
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

  private void element(SampledPath path, int n) {
    value(path.element(), "elements" + n + ".decoder()", Destination.element("elements" + n));
  }

  /** Where there are objects, a skipper of its own learns their keys. */
  private void skip(SampledPath path) {
    boolean nests = path.forms.contains(ValueForm.OBJECT) || path.forms.contains(ValueForm.ARRAY);
    String skipper = nests ? "skipper" + declare(path, "") : "skipper";
    value(path, "", Destination.nowhere(skipper, path.depth));
  }

  private void value(SampledPath path, String decoder, Destination to) {
    ValueSource value = new ValueSource(methods, path, to);
    if (hasMethod(path, ValueForm.OBJECT)) {
      value.container('{', "object" + declare(path, decoder));
    }
    if (hasMethod(path, ValueForm.ARRAY)) {
      value.container('[', "array" + declare(path, decoder));
    }
    value.finish();
  }
}
