package dev.jsonsample.internal.core.json.codegen;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;

/**
 * One list of members of which each sampled object at a {@link SampledPath} is a subsequence.
 * Generated code tries the members in this order, once each, so an absent key costs it one
 * comparison. Where objects disagree on the order, a key is listed more than once.
 */
final class KeyOrder {
  /** The list may be so many times as long as the average object, plus the slack. */
  private static final int MAX_SPARSENESS = 4;

  private static final int SLACK = 48;

  /** A member that fewer than one object in so many had is not worth its comparison. */
  private static final int RARE = 256;

  /** A key in one spelling. */
  static final class SpelledKey {
    /**
     * The bytes from the opening brace, or from the end of the value before, up to the key's value,
     * as ISO 8859-1. They were checked when sampled, so input that equals them is valid too.
     */
    final String spelling;

    final SampledPath path;
    private int count;

    private SpelledKey(String spelling, SampledPath path) {
      this.spelling = spelling;
      this.path = path;
    }

    boolean opensObject() {
      return spelling.charAt(0) == '{';
    }
  }

  private final List<SpelledKey> list = new ArrayList<>();
  private int objects;
  private long members;

  /** The index in the list at which the current object goes on. */
  private int next;

  void startObject() {
    objects++;
    next = 0;
  }

  /** Adds the next member of the current object, and returns whether the list grew. */
  boolean add(String spelling, SampledPath path) {
    int index = next;
    while (index < list.size() && !list.get(index).spelling.equals(spelling)) {
      index++;
    }
    boolean isNew = index == list.size();
    if (isNew) {
      index = next;
      list.add(index, new SpelledKey(spelling, path));
    }
    list.get(index).count++;
    members++;
    next = index + 1;
    return isNew;
  }

  /** False if the keys are shuffled, sparse, or data: a hash table then beats the list. */
  boolean isSteady() {
    return list.size() <= SLACK + MAX_SPARSENESS * members / Math.max(1, objects);
  }

  /** The members that are not rare. */
  List<SpelledKey> usual() {
    return list.stream().filter(key -> key.count >= objects / RARE).collect(toList());
  }
}
