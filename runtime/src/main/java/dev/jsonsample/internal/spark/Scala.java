package dev.jsonsample.internal.spark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scala.Tuple2;
import scala.collection.Iterator;
import scala.collection.immutable.HashMap$;
import scala.collection.immutable.List$;

/** Converts between Java and Scala collections, with calls that link on Scala 2.12 and 2.13. */
public final class Scala {
  private Scala() {}

  /** A list, which is a {@code Seq} in the sense of either Scala version. */
  public static <T> scala.collection.immutable.List<T> list(List<? extends T> elements) {
    scala.collection.immutable.List<T> list = List$.MODULE$.empty();
    for (int i = elements.size() - 1; i >= 0; i--) {
      list = list.$colon$colon(elements.get(i));
    }
    return list;
  }

  public static <K, V> scala.collection.immutable.Map<K, V> map(Map<K, V> entries) {
    scala.collection.immutable.HashMap<K, V> map = HashMap$.MODULE$.empty();
    for (Map.Entry<K, V> entry : entries.entrySet()) {
      map = map.updated(entry.getKey(), entry.getValue());
    }
    return map;
  }

  public static <T> List<T> toJavaList(scala.collection.Iterable<T> elements) {
    List<T> list = new ArrayList<>();
    for (Iterator<T> iterator = elements.iterator(); iterator.hasNext(); ) {
      list.add(iterator.next());
    }
    return list;
  }

  public static <K, V> Map<K, V> toJavaMap(scala.collection.Map<K, V> entries) {
    Map<K, V> map = new HashMap<>();
    for (Tuple2<K, V> entry : toJavaList(entries)) {
      map.put(entry._1(), entry._2());
    }
    return map;
  }
}
