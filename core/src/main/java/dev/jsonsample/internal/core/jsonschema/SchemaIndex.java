package dev.jsonsample.internal.core.jsonschema;

import dev.jsonsample.internal.core.json.tree.JsonValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The draft of one schema file, and its subschemas that have an {@code $id} or an anchor. The
 * file's root and each subschema with an id is a <i>resource</i>: the base of the references inside
 * it.
 */
final class SchemaIndex {
  private static final Pattern NUMBERED_DRAFT = Pattern.compile("json-schema.org/draft-0(\\d)");

  /** Stands for the drafts that are named by date, and for a file that names none. */
  private static final int LATER_DRAFT = 8;

  /** These hold data, in which an {@code id} is no keyword. */
  private static final Set<String> DATA = Set.of("const", "default", "enum", "example", "examples");

  /** The keys in these are names, and no keywords. */
  private static final Set<String> NAMED =
      Set.of("$defs", "definitions", "dependentSchemas", "properties", "schemas");

  final JsonValue root;
  private final int draft;
  private final boolean takesPlainId;
  private final Map<String, JsonValue> resourcesByUri = new HashMap<>();
  private final Map<JsonValue, String> urisByResource = new HashMap<>();

  /** By the resource and the anchor's name. */
  private final Map<List<Object>, JsonValue> anchors = new HashMap<>();

  SchemaIndex(JsonValue root) {
    String dialect = root.stringAt("$schema");
    Matcher numbered = NUMBERED_DRAFT.matcher(dialect);
    this.root = root;
    this.draft = numbered.find() ? Integer.parseInt(numbered.group(1)) : LATER_DRAFT;
    this.takesPlainId = draft == 4 || (draft == LATER_DRAFT && !dialect.contains("/draft/"));
    if (draft < 4) {
      JsonValue declared = Objects.requireNonNull(root.get("$schema"));
      throw JsonSchemaException.expected("draft 4 or later", declared);
    }
    urisByResource.put(root, "/" + root.document().name());
    add(root, root);
  }

  private void add(JsonValue schema, JsonValue outer) {
    String id = schema.stringAt(takesPlainId && schema.get("$id") == null ? "id" : "$id");
    String address = Uris.address(id);
    JsonValue resource = address.isEmpty() ? outer : schema;
    if (!address.isEmpty()) {
      String uri = Uris.resolve(uriOf(outer), address);
      urisByResource.put(schema, uri);
      resourcesByUri.putIfAbsent(uri, schema);
    }
    // Before 2019-09, an anchor is an id such as #address.
    for (String anchor :
        List.of(Uris.fragment(id), schema.stringAt("$anchor"), schema.stringAt("$dynamicAnchor"))) {
      if (!anchor.isEmpty()) {
        anchors.putIfAbsent(List.of(resource, anchor), schema);
      }
    }
    for (JsonValue child : schema.children()) {
      if (NAMED.contains(child.key())) {
        child.children().forEach(named -> add(named, resource));
      } else if (!DATA.contains(child.key())) {
        add(child, resource);
      }
    }
  }

  boolean isBefore2019() {
    return draft < LATER_DRAFT;
  }

  /** The innermost resource that holds a value. */
  JsonValue resourceOf(JsonValue value) {
    JsonValue parent = value.parent();
    return parent == null || urisByResource.containsKey(value) ? value : resourceOf(parent);
  }

  String uriOf(JsonValue resource) {
    return Objects.requireNonNull(urisByResource.get(resource));
  }

  /** The resource whose id is this URI. */
  @Nullable JsonValue resource(String uri) {
    return resourcesByUri.get(uri);
  }

  /**
   * The value at a JSON pointer or an anchor in a resource. Failing that it tries the whole file,
   * since generators give ids to subschemas with no thought of what that does to references.
   */
  @Nullable JsonValue find(JsonValue resource, String fragment) {
    JsonValue found =
        fragment.isEmpty() || fragment.startsWith("/")
            ? resource.at(fragment)
            : anchors.get(List.of(resource, fragment));
    return found != null || resource == root ? found : find(root, fragment);
  }
}
