package dev.jsonsample.internal.spark.row;

import static dev.jsonsample.internal.core.json.codegen.SourceLines.hex;
import static dev.jsonsample.internal.spark.row.GeneratedWriter.FIELDS_PER_METHOD;

import dev.jsonsample.internal.core.json.codegen.SourceLines;
import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.text.Swar;
import dev.jsonsample.internal.spark.row.ValueWriter.Storage;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Writes the source of a {@link GeneratedWriter}: a tree of {@link ValueWriter}s with its loops
 * over fields unrolled. Each container gets a method, which takes its word on the tape and its
 * start in the row, and returns its end. The test resource {@code golden/SchemaWriter.txt} is an
 * example.
 */
final class WriterSource {
  static final String CLASS_NAME = "SchemaWriter";

  private static final String ARRAYS = "long[] words, byte[] input, byte[] row";

  private final SourceLines out = new SourceLines();

  /** A method is written after the one that calls it is complete. */
  private final Queue<Runnable> unwritten = new ArrayDeque<>();

  private int containers;

  private WriterSource() {}

  static String of(StructWriter record) {
    WriterSource source = new WriterSource();
    source
        .out
        .add("import %s;\nimport %s;", Tape.class.getName(), Swar.class.getName())
        .add("import %s;", GeneratedWriter.class.getName())
        .add("\npublic final class %s extends GeneratedWriter {", CLASS_NAME)
        .add("public %s(Tape tape) {\nsuper(tape);\n}", CLASS_NAME)
        .add("\nprotected long writeRecord(%s) {", ARRAYS)
        .add("return %s;\n}", source.call(record, "Tape.RECORD", "0L"));
    while (!source.unwritten.isEmpty()) {
      source.unwritten.remove().run();
    }
    return source.out.add("}").toString();
  }

  /** Queues the method of a container, and returns the expression that calls it. */
  private String call(ValueWriter container, String word, String start) {
    String name = "container" + containers++;
    unwritten.add(
        () -> {
          out.add("\nprivate long %s(%s, long word, long start) {", name, ARRAYS);
          if (container instanceof StructWriter) {
            struct((StructWriter) container, name);
          } else if (container instanceof ArrayWriter) {
            array(((ArrayWriter) container).element);
          } else {
            map((MapWriter) container);
          }
          out.add("return at;\n}");
        });
    return name + "(words, input, row, " + word + ", " + start + ")";
  }

  private void struct(StructWriter struct, String name) {
    int count = struct.fields.length;
    out.add("int entry = (int) word;\nlong present;");
    out.add("long at = reserve(row, start + %d);", (struct.nullWords + count) * Long.BYTES);
    for (FieldGroup group = struct.firstGroup; group != null; group = group.next) {
      int first = group.firstField;
      out.add(
          "present = tape.presentFields(entry + %d);", Tape.masksOf(0, struct.fieldsOnTape, first));
      out.add("Swar.put(row, start + %d, ~present & %s);", first / Byte.SIZE, hex(group.all));
      if (count <= FIELDS_PER_METHOD) {
        fields(struct, 0);
        return;
      }
      for (int i = first; i < Math.min(count, first + Long.SIZE); i += FIELDS_PER_METHOD) {
        part(struct, name + "From" + i, i);
      }
    }
  }

  private void part(StructWriter struct, String name, int first) {
    out.add("at = %s(words, input, row, entry, present, start, at);", name);
    unwritten.add(
        () -> {
          out.add(
              "\nprivate long %s(%s, int entry, long present, long start, long at) {",
              name, ARRAYS);
          out.add("reserve(row, at);");
          fields(struct, first);
          out.add("return at;\n}");
        });
  }

  private void fields(StructWriter struct, int first) {
    for (int i = first; i < Math.min(struct.fields.length, first + FIELDS_PER_METHOD); i++) {
      ValueWriter field = struct.fields[i];
      String slot = "start + " + (struct.nullWords + i) * Long.BYTES;
      String isNull = "(present & " + hex(1L << i) + ") == 0";
      String word = "words[entry + " + i + "]";
      if (field.storage == Storage.WIDE_DECIMAL) {
        out.add("{\nlong span = %s ? 0L : %s;", isNull, word);
        text("appendWideDecimal", slot);
        out.add("}");
      } else {
        value(field, isNull, word, slot);
      }
    }
  }

  /** A narrow slot is stored as a whole word too: its zero bytes pad the end of the slots. */
  private void array(ValueWriter element) {
    out.add("int entry = (int) word;\nint length = (int) words[entry];");
    out.add("int header = 1 + Tape.maskWords(length);\nlong slot = start + 8L * header;");
    out.add("long at = reserve(row, slot + ((%dL * length + 7) & ~7L));", element.width);
    out.add("Swar.put(row, start, length);\nlong nulls = 0L;");
    out.add("for (int i = 0; i != length; i++, slot += %d) {", element.width);
    out.add("if ((i & 63) == 0) {\nnulls = words[entry + 1 + (i >>> 6)];");
    out.add("Swar.put(row, start + 8 + (i >>> 3), nulls);\n}");
    value(element, "(nulls & 1L << i) != 0", "words[entry + header + i]", "slot");
    out.add(element.storage == Storage.IN_SLOT ? "}" : "reserve(row, at);\n}");
  }

  private void map(MapWriter map) {
    out.add("long values = %s;", call(map.keys, "Tape.mapKeys(word)", "start + 8"));
    out.add("Swar.put(row, start, values - start - 8);");
    out.add("long at = %s;", call(map.values, "Tape.mapValues(word)", "values"));
  }

  private void value(ValueWriter writer, String isNull, String word, String slot) {
    out.add("if (%s) {\nSwar.put(row, %s, 0L);\n} else {", isNull, slot);
    if (writer.storage == Storage.IN_SLOT) {
      out.add("Swar.put(row, %s, %s);", slot, word);
    } else if (writer.storage == Storage.CONTAINER) {
      out.add("long end = reserve(row, %s);", call(writer, word, "at"));
      out.add("Swar.put(row, %s, (at - start) << 32 | (end - at));\nat = end;", slot);
    } else {
      out.add("long span = %s;", word);
      text("appendText", slot);
    }
    out.add("}");
  }

  private void text(String append, String slot) {
    out.add("Swar.put(row, %s, (at - start) << 32 | (span & 0xFFFFFFFFL));", slot);
    out.add("at = %s(input, row, at, span);", append);
  }
}
