package com.example;

import dev.jsonsample.JsonSample;

/** Generates {@link Event} and {@link EventSchema}. */
@JsonSample("samples/event.json")
interface EventSample {}
