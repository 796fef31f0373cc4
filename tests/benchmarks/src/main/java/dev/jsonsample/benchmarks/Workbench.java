package dev.jsonsample.benchmarks;

import org.apache.spark.sql.SparkSession;

/** What all the inputs of a run share. */
record Workbench(SparkSession spark, DuckDb duckDb, SampleCompiler compiler, Settings settings) {}
