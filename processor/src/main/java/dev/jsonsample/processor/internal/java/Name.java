package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.List;

/**
 * The name of the column, Java property or class that is generated for one field path.
 *
 * @param spellings the forms of it that no other name in its scope may share
 */
record Name(FieldPath path, String text, List<String> spellings) {
  Name withSuffix(String suffix) {
    return new Name(path, text + suffix, spellings.stream().map(each -> each + suffix).toList());
  }
}
