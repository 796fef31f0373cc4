package com.example

import com.example.OrderSchema.COLUMNS
import org.apache.spark.sql.SparkSession
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

class ScalaJobTest {
  private val spark = SparkSession.builder().getOrCreate()
  private val orders = OrderSchema.read(spark, "../maven/src/main/resources/samples")

  import spark.implicits._

  @Test def mapsOverPojos(): Unit =
    assertEquals(Set("Zoë", "Ravi"), orders.map(_.getCustomer.getName).collect().toSet)

  @Test def selectsAFieldThatIsNamedLikeAMethodOfColumn(): Unit = {
    val names = orders.filter(COLUMNS.id === 2).select(COLUMNS.customer.name).as[String]
    assertEquals("Ravi", names.first())
  }
}
