package dev.jsonsample.internal.core.define.hint;

import dev.jsonsample.internal.core.define.hint.HintNode.Attribute;
import dev.jsonsample.internal.core.define.hint.HintNode.Form;
import dev.jsonsample.internal.core.define.report.Anchor;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Reads a hint's type into the tree of hints. The grammar is Spark's, except that {@code ARRAY},
 * {@code MAP} and {@code STRUCT} may stand bare, which leaves what they hold to inference.
 */
final class DdlParser {
  private static final int DEFAULT_PRECISION = 10;
  private static final Set<String> DECIMAL_NAMES = Set.of("DECIMAL", "DEC", "NUMERIC");
  private static final Map<String, Scalar> ALIASES =
      Map.of(
          "BYTE",
          Scalar.TINYINT,
          "SHORT",
          Scalar.SMALLINT,
          "INTEGER",
          Scalar.INT,
          "LONG",
          Scalar.BIGINT,
          "REAL",
          Scalar.FLOAT,
          "TIMESTAMP_LTZ",
          Scalar.TIMESTAMP);

  private final DdlTokens tokens;
  private final Anchor hint;

  private DdlParser(String ddl, Anchor hint) {
    this.tokens = new DdlTokens(ddl);
    this.hint = hint;
  }

  static void parse(String ddl, HintNode node, Anchor hint) {
    DdlParser parser = new DdlParser(ddl, hint);
    parser.type(node);
    parser.tokens.expectEnd();
  }

  private void type(HintNode node) {
    HintTree.checkDepth(node.path());
    String name = tokens.typeName();
    switch (name) {
      case "ARRAY":
        container(node, Form.ARRAY, () -> element(node));
        break;
      case "MAP":
        container(node, Form.MAP, () -> entry(node));
        break;
      case "STRUCT":
        container(node, Form.STRUCT, () -> fields(node));
        break;
      default:
        node.setType(Form.SCALAR, scalar(name));
    }
  }

  private void container(HintNode node, Form form, Runnable content) {
    node.setType(form, null);
    if (tokens.accept('<')) {
      content.run();
      tokens.expect('>');
    }
  }

  private void element(HintNode node) {
    HintNode element = node.child(node.path().element(), hint);
    type(element);
  }

  private void entry(HintNode node) {
    if (!tokens.accept("STRING")) {
      throw new InvalidHintException(
          "the keys of a MAP are always STRING, as they are in JSON",
          "Write MAP<STRING, ...>, and cast the keys in the query");
    }
    tokens.expect(',');
    element(node);
  }

  private void fields(HintNode node) {
    Set<String> keys = new LinkedHashSet<>();
    do {
      String key = tokens.fieldName();
      if (!keys.add(key)) {
        throw new InvalidHintException("its type lists the field " + key + " twice", "Keep one");
      }
      field(node.child(node.path().child(key), hint));
    } while (tokens.accept(','));
    node.setListedKeys(keys);
  }

  private void field(HintNode field) {
    tokens.accept(':');
    type(field);
    if (tokens.accept("NOT")) {
      if (!tokens.accept("NULL")) {
        throw tokens.expected("NULL");
      }
      field.markRequired();
    }
    if (tokens.accept("COMMENT")) {
      field.set(Attribute.COMMENT, tokens.string());
    }
  }

  private Type scalar(String name) {
    if (DECIMAL_NAMES.contains(name)) {
      return decimal();
    }
    return Scalar.declarable().stream()
        .filter(scalar -> scalar == ALIASES.get(name) || scalar.ddl().equals(name))
        .findAny()
        .orElseThrow(
            () ->
                new InvalidHintException(
                    name + " is not a supported type",
                    "Use one of " + Scalar.declarable() + ", DECIMAL(p,s), ARRAY, MAP or STRUCT"));
  }

  private Decimal decimal() {
    if (!tokens.accept('(')) {
      return new Decimal(DEFAULT_PRECISION, 0);
    }
    int precision = tokens.number();
    int scale = tokens.accept(',') ? tokens.number() : 0;
    tokens.expect(')');
    Decimal decimal = new Decimal(precision, scale);
    if (precision < 1 || precision > Decimal.MAX_PRECISION || scale > precision) {
      throw new InvalidHintException(
          "Spark has no " + decimal,
          "Give a precision from 1 to " + Decimal.MAX_PRECISION + ", and a scale no larger");
    }
    return decimal;
  }
}
