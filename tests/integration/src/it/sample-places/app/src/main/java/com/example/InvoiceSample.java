package com.example;

import dev.jsonsample.JsonSample;

@JsonSample("samples/invoice.json")
interface InvoiceSample {}
