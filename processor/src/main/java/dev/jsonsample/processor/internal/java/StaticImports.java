package dev.jsonsample.processor.internal.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import java.util.HashSet;
import java.util.Set;

/**
 * The static members of one runtime class that a generated file uses.
 *
 * <p>No generated expression names a library's class or package, since a key could hide either: a
 * struct {@code objects} hides {@code Objects}, and a field {@code java} then hides {@code
 * java.util.Objects}. Only what is used is imported, since ecj warns of an unused import.
 */
final class StaticImports {
  private final ClassName owner;
  private final Set<String> used = new HashSet<>();

  StaticImports(ClassName owner) {
    this.owner = owner;
  }

  /** Notes the member, and returns its name. */
  String use(String member) {
    used.add(member);
    return member;
  }

  JavaFile.Builder addTo(JavaFile.Builder file) {
    used.forEach(member -> file.addStaticImport(owner, member));
    return file;
  }
}
