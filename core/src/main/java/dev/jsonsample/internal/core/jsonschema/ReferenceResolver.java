package dev.jsonsample.internal.core.jsonschema;

import dev.jsonsample.internal.core.json.tree.JsonValue;
import dev.jsonsample.internal.core.jsonschema.JsonSchemaException.Flaw;
import dev.jsonsample.internal.core.text.Excerpt;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds what a {@code $ref} refers to, in its own file or in another resource of the build. */
final class ReferenceResolver {
  private static final int MAX_SHOWN = 300;

  private final Function<String, Optional<JsonValue>> files;

  /** Each path that was tried, with the index of its file if it has one. */
  private final Map<String, Optional<SchemaIndex>> indexes = new LinkedHashMap<>();

  private final Map<JsonValue, JsonValue> targets = new HashMap<>();

  ReferenceResolver(Function<String, Optional<JsonValue>> files) {
    this.files = files;
  }

  /** The value at a fragment of the first file. */
  JsonValue open(JsonValue file, String fragment) {
    indexes.put(file.document().name(), Optional.of(new SchemaIndex(file)));
    return inResource(file, "#" + fragment, file);
  }

  boolean ignoresSiblingsOf(JsonValue reference) {
    return indexOf(reference).isBefore2019();
  }

  /** The target of a reference, which is the string under {@code $ref}. */
  JsonValue resolve(JsonValue reference) {
    return targets.computeIfAbsent(
        reference, unused -> inResource(resourceFor(reference), reference.text(), reference));
  }

  private JsonValue inResource(JsonValue resource, String uri, JsonValue place) {
    String fragment = Uris.fragment(uri);
    JsonValue target = indexOf(resource).find(resource, fragment);
    if (target == null) {
      String lack = fragment.startsWith("/") ? " has nothing at " : " has no anchor ";
      throw unresolved(place, uri, resource.document().name() + lack + shown(fragment));
    }
    return target;
  }

  private JsonValue resourceFor(JsonValue reference) {
    SchemaIndex index = indexOf(reference);
    JsonValue own = index.resourceOf(reference);
    String address = Uris.address(reference.text());
    if (address.isEmpty()) {
      return own;
    }
    String file = reference.document().name();
    String uri = Uris.resolve(index.uriOf(own), address);
    // What lies beside the file's own id is taken to lie beside the file.
    String home = Uris.folder(index.uriOf(index.root));
    boolean isNearby = Uris.isAbsolute(home) && uri.startsWith(home);
    String relative = isNearby ? uri.substring(home.length()) : address;
    return Optional.ofNullable(index.resource(uri))
        .or(
            () ->
                Uris.isAbsolute(relative) ? Optional.empty() : firstFile(file, Uris.path(relative)))
        .or(() -> Uris.isAbsolute(uri) ? localCopy(file, uri) : Optional.empty())
        .or(() -> inOpenFiles(uri))
        .orElseThrow(() -> notFound(reference, address));
  }

  /**
   * The file under the URL's host and path, or one under the end of that path with it as its id.
   */
  private Optional<JsonValue> localCopy(String file, String url) {
    String path = Uris.path(url);
    Optional<JsonValue> copy = firstFile(file, path);
    while (copy.isEmpty() && path.contains("/")) {
      path = path.substring(path.indexOf('/') + 1);
      copy =
          filesAt(file, path).map(each -> each.resource(url)).filter(Objects::nonNull).findFirst();
    }
    return copy;
  }

  private Optional<JsonValue> inOpenFiles(String uri) {
    return indexes.values().stream()
        .flatMap(Optional::stream)
        .map(index -> index.resource(uri))
        .filter(Objects::nonNull)
        .findFirst();
  }

  private Optional<JsonValue> firstFile(String from, String path) {
    return filesAt(from, path).findFirst().map(index -> index.root);
  }

  /** The files at a path, nearest first. Ids often leave out the ending that their files have. */
  private Stream<SchemaIndex> filesAt(String from, String path) {
    List<String> endings =
        path.endsWith(".json") ? List.of("") : List.of(".json", ".schema.json", "");
    return Uris.fromEachFolder(from, path).stream()
        .flatMap(each -> endings.stream().map(each::concat))
        .map(each -> indexes.computeIfAbsent(each, name -> files.apply(name).map(SchemaIndex::new)))
        .flatMap(Optional::stream);
  }

  private SchemaIndex indexOf(JsonValue value) {
    return Objects.requireNonNull(indexes.get(value.document().name())).orElseThrow();
  }

  private static JsonSchemaException notFound(JsonValue reference, String address) {
    List<String> paths = Uris.fromEachFolder(reference.document().name(), Uris.path(address));
    if (paths.isEmpty()) {
      return unresolved(reference, reference.text(), "it leads out of the resources");
    }
    if (Uris.isAbsolute(address)) {
      return new JsonSchemaException(Flaw.REMOTE, reference, shown(address), shown(paths.get(0)));
    }
    String reason = "there is no resource " + shown(String.join(" or ", paths));
    return unresolved(reference, reference.text(), reason);
  }

  private static JsonSchemaException unresolved(JsonValue place, String uri, String reason) {
    return new JsonSchemaException(Flaw.UNRESOLVED, place, shown(uri), reason);
  }

  private static String shown(String text) {
    return Excerpt.shorten(text, MAX_SHOWN);
  }
}
