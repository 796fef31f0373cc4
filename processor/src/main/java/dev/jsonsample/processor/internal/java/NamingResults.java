package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.ArrayList;
import java.util.List;

/** What naming found that the user should hear about, as plain facts. */
public final class NamingResults {
  private final List<Collision> collisions = new ArrayList<>();
  private final List<CaseVariant> caseVariants = new ArrayList<>();
  private final List<UnusableName> unusableNames = new ArrayList<>();

  NamingResults() {}

  /**
   * Two paths lead to one Java name, so one of them got a suffix.
   *
   * @param attribute the hint attribute that pins the name: {@code name} or {@code typeName}
   * @param path what got the suffix
   * @param given the name that it got
   * @param owner what kept the name
   * @param wanted the name that both lead to
   */
  public record Collision(
      String attribute, FieldPath path, String given, FieldPath owner, String wanted) {

    /** The hint that keeps the given name whatever else the sample gains, as Java source. */
    public String pinningHint() {
      String literal = path.toString().replace("\\", "\\\\").replace("\"", "\\\"");
      return "@Hint(path = \"%s\", %s = \"%s\")".formatted(literal, attribute, given);
    }
  }

  /**
   * A key differs from an earlier one only by case, so Datasets know it by another name.
   *
   * @param path the later key
   * @param earlier the key that keeps its name
   * @param column the name of the later key's column, such as {@code q_2}
   */
  public record CaseVariant(FieldPath path, FieldPath earlier, String column) {}

  /**
   * A hint gives a name that cannot be used. This is an error.
   *
   * @param attribute {@code name} or {@code typeName}
   * @param path the field, or for {@code typeName} the struct itself
   * @param name what the hint says
   * @param reason why not, as a clause that follows "because"
   */
  public record UnusableName(String attribute, FieldPath path, String name, String reason) {}

  /** The collisions that no hint settles. One that a case variant explains is left out. */
  public List<Collision> collisions() {
    return List.copyOf(collisions);
  }

  public List<CaseVariant> caseVariants() {
    return List.copyOf(caseVariants);
  }

  public List<UnusableName> unusableNames() {
    return List.copyOf(unusableNames);
  }

  void add(Collision collision) {
    collisions.add(collision);
  }

  void add(CaseVariant variant) {
    caseVariants.add(variant);
  }

  void add(UnusableName name) {
    unusableNames.add(name);
  }
}
