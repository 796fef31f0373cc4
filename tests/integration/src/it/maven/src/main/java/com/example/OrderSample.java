package com.example;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;

@JsonSample(value = "samples/order.json", hints = @Hint(path = "placed", type = "TIMESTAMP"))
interface OrderSample {}
