package com.example;

import dev.jsonsample.JsonSample;
import lombok.Value;

/** Both processors work on this one type, and Lombok's members use the class that ours writes. */
@Value
@JsonSample(value = "samples/parcel.json", name = "Parcel")
public class Shipment {
  Parcel parcel;
}
