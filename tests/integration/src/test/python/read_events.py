"""Reads events in each way that needs no Java build, on classic Spark and over Spark Connect.

For each way it prints the schema and a digest of the rows. The classic session is also the Connect
server, which saves a JVM. The client is this script again, in a process of its own.
"""

import json
import socket
import subprocess
import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F
from pyspark.sql.types import StructType

runtime_jar, sample, schema_file, events, *remote = sys.argv[1:]


def report(spark, session):
    with open(schema_file, encoding="utf-8") as file:
        schema = StructType.fromJson(json.load(file))

    def ours():
        return spark.read.format("jsonsample")

    def parsed(option, path):
        options = F.create_map(F.lit(option), F.lit(path))
        event = F.call_function("jsonsample_from_json", F.col("value"), options)
        return spark.read.text(events).select(event.alias("event")).select("event.*")

    reads = {
        "spark": spark.read.schema(schema).json(events),
        "schema": ours().schema(schema).load(events),
        "sample": ours().option("sample", sample).load(events),
        "schemaFile": ours().option("schemaFile", schema_file).load(events),
        "inferred": ours().load(events),
        "function+sample": parsed("sample", sample),
        "function+schemaFile": parsed("schemaFile", schema_file),
    }
    for way, rows in reads.items():
        count, digest = rows.select(F.count("*"), F.bit_xor(F.xxhash64("*"))).first()
        print(f"{session} {way}: {count} rows, {digest}, {rows.schema.simpleString()}", flush=True)


if remote:
    report(SparkSession.builder.remote(remote[0]).getOrCreate(), "connect")
else:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    classic = (
        SparkSession.builder.master("local[2]")
        .config("spark.jars", runtime_jar)
        .config("spark.sql.extensions", "dev.jsonsample.sql.JsonSampleExtensions")
        .config("spark.plugins", "org.apache.spark.sql.connect.SparkConnectPlugin")
        .config("spark.connect.grpc.binding.address", "127.0.0.1")
        .config("spark.connect.grpc.binding.port", port)
        .config("spark.ui.enabled", False)
        .config("spark.ui.showConsoleProgress", False)
        .getOrCreate()
    )
    report(classic, "classic")
    subprocess.run([sys.executable, *sys.argv, f"sc://127.0.0.1:{port}"], check=True)
