"""Runs a Spark Connect server on a free local port, which it prints, until its input ends."""

import socket
import sys

from pyspark.sql import SparkSession

with socket.create_server(("127.0.0.1", 0)) as free:
    port = free.getsockname()[1]
spark = (
    SparkSession.builder.master("local[2]")
    .config("spark.jars", sys.argv[1])
    .config("spark.sql.extensions", "dev.jsonsample.sql.JsonSampleExtensions")
    .config("spark.plugins", "org.apache.spark.sql.connect.SparkConnectPlugin")
    .config("spark.connect.grpc.binding.address", "127.0.0.1")
    .config("spark.connect.grpc.binding.port", port)
    .config("spark.sql.session.timeZone", "UTC")
    .config("spark.sql.shuffle.partitions", 2)
    .config("spark.ui.enabled", False)
    .getOrCreate()
)
print(port, flush=True)
sys.stdin.read()
