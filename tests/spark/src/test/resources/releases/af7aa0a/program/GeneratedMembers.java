package shop;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.element_at;
import static org.apache.spark.sql.functions.lit;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;

/** Uses every member of {@code Order}, {@code OrderSchema} and the classes in them. */
final class GeneratedMembers {
  private GeneratedMembers() {}

  static void use(Run run) throws IOException {
    Dataset<Order> orders =
        OrderSchema.read(run.spark, run.program.resolve("samples/order.json").toString());
    pojo(run, orders.first());
    columns(run, orders);
    schemas(run);
  }

  /** The record of the sample, made by hand. */
  private static Order sampleOrder() {
    Order.Item item = new Order.Item();
    item.setPrice(new BigDecimal("9.990"));
    item.setSku("größe-1");
    Order.Customer customer = new Order.Customer();
    customer.setMail("a@example.com");
    Order order = new Order();
    order.setId(1L);
    order.setPaid(true);
    order.setPriority((byte) 2);
    order.setShelf((short) 300);
    order.setCount(4);
    order.setKg(1.5f);
    order.setTotal(19.98);
    order.setClass_("express");
    order.setSignature(new byte[] {1, 2, 3});
    order.setDue(LocalDate.of(2024, 2, 29));
    order.setPlacedAt(Instant.parse("2024-03-01T10:00:00.250Z"));
    order.setShipped(null);
    order.setOpens(LocalDateTime.of(2024, 3, 1, 10, 0));
    order.setLabels(Map.of("gift", "yes"));
    order.setNote(null);
    order.setCoupon(null);
    order.setQ(true);
    order.setQ_2(0.5);
    order.setLineItems(List.of(item));
    order.setCustomer(customer);
    return order;
  }

  private static void pojo(Run run, Order read) {
    Order made = sampleOrder();
    Order.Item item = read.getLineItems().get(0);
    Order.Item madeItem = made.getLineItems().get(0);
    Order.Customer customer = read.getCustomer();
    run.value(
        "getters",
        Arrays.asList(
            read.getId(),
            read.getPaid(),
            read.getPriority(),
            read.getShelf(),
            read.getCount(),
            read.getKg(),
            read.getTotal(),
            read.getClass_(),
            Arrays.toString(read.getSignature()),
            read.getDue(),
            read.getPlacedAt(),
            read.getShipped(),
            read.getOpens(),
            read.getLabels(),
            read.getNote(),
            read.getCoupon(),
            read.getQ(),
            read.getQ_2(),
            item.getPrice(),
            item.getSku(),
            customer.getMail()));
    run.value("toString", List.of(read.toString(), item.toString(), customer.toString()));
    run.value(
        "equals",
        List.of(read.equals(made), item.equals(madeItem), customer.equals(made.getCustomer())));
    run.value("equals, of another order", read.equals(new Order()));
    run.value(
        "hashCode agrees with equals",
        List.of(
            read.hashCode() == made.hashCode(),
            item.hashCode() == madeItem.hashCode(),
            customer.hashCode() == made.getCustomer().hashCode()));
    run.rows("encoder", run.spark.createDataset(List.of(made), OrderSchema.encoder()));
  }

  private static void columns(Run run, Dataset<Order> orders) {
    OrderSchema.Columns all = OrderSchema.COLUMNS;
    OrderSchema.ItemColumns item = all.lineItems.element(element_at(all.lineItems, 1));
    Column label = all.labels.element(element_at(all.labels, "gift"));
    run.rows(
        "COLUMNS",
        orders.select(
            all.id,
            all.paid,
            all.priority,
            all.shelf,
            all.count,
            all.kg,
            all.total,
            all.class_,
            all.signature.equalTo(new byte[] {1, 2, 3}),
            all.due,
            all.placedAt,
            all.shipped,
            all.opens,
            all.note,
            all.coupon,
            all.q,
            all.q_2,
            all.customer.mail,
            item.price,
            item.sku,
            label));
    run.rows("typed struct", orders.select(all.customer.typed()));
    run.rows("typed list", orders.select(all.lineItems.typed()));
    run.rows(
        "fromJson and columns",
        run.spark
            .range(1)
            .select(OrderSchema.fromJson(lit("{\"data\":{\"orders\":[{\"id\":9}]}}")).as("order"))
            .select(OrderSchema.columns(col("order")).id.typed()));
  }

  private static void schemas(Run run) throws IOException {
    run.value("SCHEMA", OrderSchema.SCHEMA.catalogString());
    run.value("DDL", OrderSchema.DDL);
    run.value("DDL of CSV", PriceSchema.DDL);
    run.value("DDL of odd keys", NamesRecordSchema.DDL);
    run.value("columns of the encoder", List.of(OrderSchema.encoder().schema().fieldNames()));
    run.value("Structs.CUSTOMER", OrderSchema.Structs.CUSTOMER.catalogString());
    run.value("Structs.ITEM", OrderSchema.Structs.ITEM.catalogString());
    run.failure("assertUpToDate", () -> OrderSchema.assertUpToDate(run.program));
    run.fileAt("edited/samples/order.json", "{}");
    run.failure(
        "assertUpToDate, after an edit",
        () -> OrderSchema.assertUpToDate(run.work.resolve("edited")));
  }
}
