package dev.jsonsample.internal.core.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.JsonText;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One kind of record in a mixed feed: those whose scalar at a path, as text, is one of some values.
 * It is the annotation's {@code only}, and the option of that name, whose text is JSON such as
 * <code>{"meta.type":["push","fork"]}</code>. Schema files store that text. Immutable.
 */
public final class RecordMatch implements Serializable {
  public static final String OPTION = "only";

  private static final long serialVersionUID = 1;

  private final FieldPath path;
  private final LinkedHashSet<String> values;

  /**
   * Checks a path and its values.
   *
   * @throws IllegalArgumentException with a message for the user, if they can match nothing
   */
  public RecordMatch(String path, List<String> values) {
    this.path = FieldPath.parse(path);
    this.values = new LinkedHashSet<>(values);
    if (this.path.isRoot()) {
      throw new IllegalArgumentException("the path is empty");
    }
    if (this.path.steps().stream().anyMatch(FieldPath::isElement)) {
      throw new IllegalArgumentException("with [], the path leads to many values in one record");
    }
    if (values.isEmpty()) {
      throw new IllegalArgumentException("there is no value");
    }
  }

  /** The match that a read's options ask for. An empty option asks for none. */
  public static Optional<RecordMatch> of(Options options) {
    String expected = "a path with its values, such as {\"type\": [\"push\", \"fork\"]}";
    return options.text(OPTION).orElse("").isEmpty()
        ? Optional.empty()
        : options.parse(OPTION, expected, RecordMatch::parse);
  }

  /**
   * Reads the text that {@link #toString} writes. One value needs no array.
   *
   * @throws IllegalArgumentException if it is not such text
   */
  public static RecordMatch parse(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    JsonCursor in = new JsonCursor(/* lineEndsAreSpace= */ true);
    in.pointTo(Arrays.copyOf(utf8, utf8.length + JsonCursor.PADDING), 0, utf8.length);
    try {
      if (in.peekToken() != '{' || !in.enter('}')) {
        throw in.error("an object with one key");
      }
      String path = Spans.toString(in, Strings.readKey(in));
      List<String> values = readValues(in);
      if (in.nextItem('}') || in.peekToken() != 0) {
        throw in.error("nothing after the values");
      }
      return new RecordMatch(path, values);
    } catch (SyntaxError error) {
      throw new IllegalArgumentException(OPTION + " needs " + error.expected(), error);
    }
  }

  private static List<String> readValues(JsonCursor in) {
    boolean isArray = in.peek() == '[';
    List<String> values = new ArrayList<>();
    for (boolean more = !isArray || in.enter(']'); more; more = isArray && in.nextItem(']')) {
      if (in.peek() != '"') {
        throw in.error("each value in double quotes");
      }
      values.add(Spans.toString(in, Strings.read(in)));
    }
    return values;
  }

  /** The text that {@link #storeIn} put in a schema, if it has any. */
  public static Optional<String> storedIn(Struct schema) {
    return schema.fields().stream()
        .map(field -> field.rules().get(FieldRule.ONLY))
        .filter(text -> !text.isEmpty())
        .findFirst();
  }

  /** The options with the match that a schema has stored, unless they have one of their own. */
  public static Options withStoredIn(Struct schema, Options options) {
    return storedIn(schema).map(text -> options.withDefault(OPTION, text)).orElse(options);
  }

  /** The schema as its file has it: with this match on the field at which the path starts. */
  public Struct storeIn(Struct schema) {
    String first = keys().get(0);
    List<Field> fields = new ArrayList<>(schema.fields());
    fields.replaceAll(
        field -> field.key().equals(first) ? field.with(FieldRule.ONLY, toString()) : field);
    return new Struct(fields);
  }

  public FieldPath path() {
    return path;
  }

  public List<String> keys() {
    return path.steps().stream().map(FieldPath::key).collect(toList());
  }

  public Set<String> values() {
    return Collections.unmodifiableSet(values);
  }

  /** Whether the path is one of these partition columns, so that folder names give the value. */
  public boolean isInFolderNames(Collection<String> partitionColumns) {
    return path.depth() == 1 && partitionColumns.stream().anyMatch(path.key()::equalsIgnoreCase);
  }

  /** The node that each key leads to, through structs and maps, as far as the schema has them. */
  public List<SchemaNode> nodesIn(Struct schema) {
    List<SchemaNode> nodes = new ArrayList<>();
    SchemaNode node = SchemaNode.root(schema);
    for (String key : keys()) {
      FieldPath next =
          node.type() instanceof MapOf ? node.path().element() : node.path().child(key);
      node =
          node.children().stream().filter(each -> each.path().equals(next)).findAny().orElse(null);
      if (node == null) {
        break;
      }
      nodes.add(node);
    }
    return nodes;
  }

  @Override
  public String toString() {
    String array = values.stream().map(JsonText::quote).collect(joining(",", "[", "]"));
    return "{" + JsonText.quote(path.toString()) + ":" + array + "}";
  }
}
