package dev.jsonsample.internal.core.json.encode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.write.FileEncoder;
import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.WriteException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;

/**
 * Lays out a JSON file that a read with the same options takes back.
 *
 * <p>By default each line is one record, inside its own copy of the {@code root}'s wrappers, so the
 * file splits. With {@code multiLine} the file is one document, which lists all its records.
 */
public final class JsonFileEncoder implements FileEncoder {
  /** Whether records with the keys {@code _c0}, {@code _c1} and so on are written as arrays. */
  public static final String POSITIONAL = "positional";

  /** Whether the {@code root} leads to an array, as by default, or straight to one record. */
  public static final String ROOT_IS_ARRAY = "rootIsArray";

  /** Options of Spark's JSON writer that would change the text. */
  private static final List<String> UNIMPLEMENTED =
      List.of("lineSep", "pretty", "sortKeys", "writeNonAsciiCharacterAsCodePoint");

  private final Charset charset;
  private final StructEncoder struct;
  private final RecordWalker walker;
  private final boolean isDocument;

  /** The index of the column that gives each record's key, or -1 if the root is not keyed. */
  private final int keyIndex;

  // The text before and after a list of records.
  private final byte[] opening;
  private final byte[] closing;

  private boolean isEmpty = true;

  /**
   * Prepares to write one file.
   *
   * @throws IllegalArgumentException if the options are not valid, or not for this schema
   */
  public JsonFileEncoder(Struct record, Options options, RecordWalker walker) {
    options.refuse(UNIMPLEMENTED);
    RootPath root = new JsonOptions(options).root();
    Set<String> unkeyed = root.isKeyed() ? Set.of(RootPath.KEY_COLUMN) : Set.of();
    charset = options.charset();
    boolean asArrays = options.flag(POSITIONAL).orElse(false) && fitsArrays(record, unkeyed);
    struct = new EncoderFactory(options).struct(record, unkeyed, asArrays);
    this.walker = walker;
    isDocument = options.flag(Options.MULTI_LINE).orElse(false);
    keyIndex = root.isKeyed() ? keyIndexIn(record) : -1;
    boolean isListed = isDocument || (!root.isEmpty() && options.flag(ROOT_IS_ARRAY).orElse(true));
    String brackets = root.isKeyed() ? "{}" : isListed ? "[]" : "";
    String wrappers =
        root.keys().stream().map(key -> "{" + JsonText.quote(key) + ":").collect(joining());
    int half = brackets.length() / 2;
    opening = (wrappers + brackets.substring(0, half)).getBytes(UTF_8);
    closing = (brackets.substring(half) + "}".repeat(root.keys().size())).getBytes(UTF_8);
  }

  /**
   * An array needs a field for each position. A read takes it for a record only if it starts with a
   * scalar, and a variant's NULL needs an absent key. Other such records are written as objects,
   * which a read takes too.
   */
  private static boolean fitsArrays(Struct record, Set<String> unkeyed) {
    int position = 0;
    for (Field field : record.fields()) {
      if (!unkeyed.contains(field.column())) {
        boolean fits =
            field.type() != Scalar.VARIANT && (position > 0 || !field.type().isContainer());
        if (!fits || !field.key().equals(PositionalKeys.of(position++))) {
          return false;
        }
      }
    }
    return position > 0;
  }

  private static int keyIndexIn(Struct record) {
    List<Field> fields = record.fields();
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).column().equals(RootPath.KEY_COLUMN)
          && fields.get(i).type() == Scalar.STRING) {
        return i;
      }
    }
    throw new IllegalArgumentException(
        "A root that ends in * needs `_key` as a STRING column, and not as a partition column, to"
            + " give each record's key.");
  }

  @Override
  public Charset charset() {
    return charset;
  }

  @Override
  public void begin(OutputBuffer out) {
    if (isDocument) {
      out.append(opening);
    }
  }

  @Override
  public void encode(IndexedValues record, OutputBuffer out) {
    if (isDocument) {
      out.append(isEmpty ? "\n" : ",\n");
      isEmpty = false;
    } else if (opening.length > 0) {
      out.append(opening);
    }
    if (keyIndex >= 0) {
      appendKey(record, out);
    }
    struct.encodeFields(record, walker, out);
    if (!isDocument) {
      if (closing.length > 0) {
        out.append(closing);
      }
      out.append('\n');
    }
  }

  private void appendKey(IndexedValues record, OutputBuffer out) {
    if (record.isNull(keyIndex)) {
      throw new WriteException("it is the record's key, but is null. Fill it in.")
          .under(RootPath.KEY_COLUMN);
    }
    Quoting.STRING.encode(record, keyIndex, out);
    out.append(':');
  }

  @Override
  public void end(OutputBuffer out) {
    if (isDocument) {
      out.append('\n');
      out.append(closing);
      out.append('\n');
    }
  }
}
