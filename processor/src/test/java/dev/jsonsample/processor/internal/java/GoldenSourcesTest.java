package dev.jsonsample.processor.internal.java;

import static dev.jsonsample.processor.internal.java.Schemas.field;
import static dev.jsonsample.processor.internal.java.Schemas.keys;
import static dev.jsonsample.processor.internal.java.Schemas.struct;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the generated source with committed files, so that a review sees each change to it. */
class GoldenSourcesTest {
  private static final Path GOLDEN = Path.of("src", "test", "resources", "golden");
  private static final String REGENERATE =
      "mvn -q test -pl processor -am -Dtest=GoldenSourcesTest"
          + " -Dsurefire.failIfNoSpecifiedTests=false -Dgolden.update";

  @ParameterizedTest
  @CsvSource({"Order, inferTemporal", "OrderRecord, records"})
  void generatedSourcesAreAsCommitted(String name, String flag) throws IOException {
    Emitters.Markers markers =
        new Emitters.Markers(/* generated= */ true, /* nullUnmarked= */ false);
    for (Map.Entry<String, String> source :
        Emitters.sources(order(name, flag), markers).entrySet()) {
      Path file = GOLDEN.resolve(source.getKey() + ".txt");
      if (System.getProperty("golden.update") != null) {
        Files.writeString(file, source.getValue());
      }
      assertThat(source.getValue())
          .as("%s; to accept the change, run: %s", file, REGENERATE)
          .isEqualToNormalizingNewlines(Files.readString(file));
    }
  }

  private static JavaModel order(String name, String flag) {
    Struct item = struct(field("price", new Decimal(9, 2)), field("sku", Scalar.STRING));
    Struct record =
        struct(
            field("Q", Scalar.BOOLEAN),
            field("class", Scalar.STRING),
            field(
                "customer", struct(field("address", keys("zip")), field("e-mail", Scalar.STRING))),
            new Field(
                "id",
                Scalar.BIGINT,
                FieldRules.NONE
                    .with(FieldRule.REQUIRED, true)
                    .with(FieldRule.COMMENT, "Unique per shop.")),
            field("labels", new MapOf(Scalar.STRING)),
            field("line_items", new ArrayOf(item)),
            new Field(
                "placed_at",
                Scalar.TIMESTAMP,
                FieldRules.NONE.with(FieldRule.FORMAT, "epochMillis")),
            field("q", Scalar.DOUBLE),
            field("tags", new ArrayOf(Scalar.STRING)));
    SampleSchema schema =
        Schemas.schema(
            Schemas.request("com.example", name, flag),
            record,
            Map.of("customer.e-mail", "email"),
            Map.of("line_items[]", "Item"));
    schema.readOptions.put("root", "data.orders");
    schema.untypedPaths.add(FieldPath.parse("tags[]"));
    schema.hintedPaths.add(FieldPath.parse("placed_at"));
    schema.hintedPaths.add(FieldPath.parse("line_items[].price"));
    schema.hasSampledKeys = true;
    schema.sampleDigests.put("samples/order.json", "0123456789abcdef".repeat(4));
    return new JavaModel(schema);
  }
}
