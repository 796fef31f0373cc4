package com.example;

import dev.jsonsample.CsvSample;

/** Generates {@link Node} and {@link NodeSchema}. */
@CsvSample("samples/nodes.csv")
interface NodeSample {}
