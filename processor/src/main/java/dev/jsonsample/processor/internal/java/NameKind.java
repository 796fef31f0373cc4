package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;

/** Column, property or class name, each with the hint attribute and the field rule that hold it. */
enum NameKind {
  COLUMN("", FieldRule.COLUMN_NAME),
  PROPERTY("name", FieldRule.PROPERTY_NAME),
  CLASS("typeName", FieldRule.CLASS_NAME);

  final String attribute;

  @SuppressWarnings("ImmutableEnumChecker") // A rule has only final fields.
  final FieldRule<String> rule;

  NameKind(String attribute, FieldRule<String> rule) {
    this.attribute = attribute;
    this.rule = rule;
  }

  NameKey at(FieldPath path) {
    return new NameKey(this, path);
  }
}
