"""Counts the distinct users in a file of events, with Spark's reader and with ours."""

import json
import sys

from pyspark.sql import SparkSession
from pyspark.sql.types import StructType

runtime_jar, schema_file, events = sys.argv[1:]
spark = (
    SparkSession.builder.master("local[2]")
    .config("spark.jars", runtime_jar)
    .config("spark.ui.enabled", False)
    .getOrCreate()
)
with open(schema_file, encoding="utf-8") as file:
    schema = StructType.fromJson(json.load(file))

for source in ("json", "jsonsample"):
    users = spark.read.format(source).schema(schema).load(events).select("msg.id.userId")
    print(f"{source}: {users.distinct().count()} users")
