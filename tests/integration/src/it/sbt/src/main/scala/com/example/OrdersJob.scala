package com.example

import com.example.OrderSchema.COLUMNS
import org.apache.spark.sql.SparkSession

object OrdersJob {
  def main(paths: Array[String]): Unit = {
    val spark = SparkSession.builder().getOrCreate()
    val order: Order = OrderSchema.read(spark, paths: _*).filter(COLUMNS.id === 2).first()
    println(s"${order.getCustomer.getName} ordered at ${order.getPlaced}")
  }
}
