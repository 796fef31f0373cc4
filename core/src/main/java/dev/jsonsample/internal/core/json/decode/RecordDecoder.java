package dev.jsonsample.internal.core.json.decode;

import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.KeyMatcher;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.TextBuffer;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Decodes JSON records, one at a time and on one thread: {@link #read} a record, look at its {@link
 * #violations}, and let a sink take its values from the {@link #tape}. The input must stay in place
 * until then.
 */
public final class RecordDecoder {
  private final Workspace work;
  private final StructDecoder root;
  private final Map<FieldPath, KeyMatcher> matchers;
  private final PositionalDecoder positionalRoot;
  private final boolean isPositional;
  private final Struct schema;
  private final List<Object> signature;
  private Runnable reading = this::readGenerally;

  private RecordDecoder(Builder settings) {
    this.work = new Workspace(settings.in, settings.fields, settings.detail);
    DecoderFactory factory =
        new DecoderFactory(work, settings.times, settings.schema, settings.checksKeyCase);
    this.root = factory.struct(settings.fields, settings.unkeyed, PathTracker.root());
    this.matchers = factory.matchers;
    this.positionalRoot =
        new PositionalDecoder(root, Objects.requireNonNull(matchers.get(FieldPath.ROOT)));
    Set<String> keys =
        settings.schema.fields().stream()
            .filter(field -> !settings.unkeyed.contains(field.column()))
            .map(Field::key)
            .collect(toSet());
    this.isPositional = PositionalKeys.arePositional(keys);
    this.schema = settings.schema;
    this.signature = settings.signature();
  }

  /** The schema is all that the data is meant to have, even if fewer fields are decoded. */
  public static Builder builder(JsonCursor in, Struct schema, TimeSettings times) {
    return new Builder(in, schema, times);
  }

  /**
   * Reads the object at the cursor, or the array there as a record with {@link PositionalKeys}.
   *
   * @throws dev.jsonsample.internal.core.json.parse.SyntaxError if it is malformed or cut off
   */
  public void read() {
    reading.run();
  }

  /** Leaves each {@link #read} to faster code, whose outcome is that of {@link #readGenerally}. */
  public void readWith(Runnable faster) {
    reading = faster;
  }

  /** Reads a record with the tree of decoders, which defines what a read gives. */
  public void readGenerally() {
    int recordStart = work.in.position();
    work.violations.startRecord();
    readOnce();
    if (work.violations.needsSecondReading()) {
      work.in.moveTo(recordStart);
      readOnce();
    }
  }

  private void readOnce() {
    clearValues();
    if (work.in.peek() == '{') {
      root.read();
    } else {
      positionalRoot.read();
    }
  }

  /** Makes the current record one whose fields are all null. */
  public void readNothing() {
    startRecord();
    root.addEmptyEntry();
  }

  /** Empties the tape and the violations, for the record at the cursor. */
  public void startRecord() {
    work.violations.startRecord();
    clearValues();
  }

  private void clearValues() {
    work.in.startRecord();
    work.tape.clear();
  }

  public JsonCursor cursor() {
    return work.in;
  }

  /** All that the data is meant to have, even if fewer fields are decoded. */
  public Struct schema() {
    return schema;
  }

  /** The top of the tree of decoders. */
  public StructDecoder root() {
    return root;
  }

  /** A value that is equal for decoders whose trees treat each key and token alike. */
  public Object signature() {
    return signature;
  }

  /** The values of the current record. It is the same object for every record. */
  public Tape tape() {
    return work.tape;
  }

  /** Where the current record departs from the schema. */
  public List<Violation> violations() {
    return work.violations.list();
  }

  /** Whether the current record has no key for one of its fields, not even with null. */
  public boolean isAbsent(int field) {
    return root.isAbsent(Tape.RECORD, field);
  }

  /** Whether the schema has positional keys only, so that its records may be arrays. */
  public boolean isPositional() {
    return isPositional;
  }

  /** The fields whose keys some record had, even if only with null. */
  public Set<FieldPath> fieldsMet() {
    return matchers.entrySet().stream()
        .flatMap(struct -> struct.getValue().knownKeysMet().map(struct.getKey()::child))
        .collect(toSet());
  }

  /** Gives an {@link Builder#unkeyed unkeyed} field of the current record this UTF-8 text. */
  public void setText(int field, byte[] text) {
    TextBuffer scratch = work.in.scratch();
    int start = scratch.extend(text.length);
    System.arraycopy(text, 0, scratch.bytes(), start, text.length);
    setText(field, Spans.inScratch(start, scratch.size()));
  }

  /**
   * Does the same without a copy. Reading a record ends the life of spans in the scratch buffer.
   */
  public void setText(int field, long span) {
    root.set(Tape.RECORD, field, span);
  }

  /** The settings of a decoder. */
  public static final class Builder {
    private final JsonCursor in;
    private final Struct schema;
    private final TimeSettings times;
    private final Set<String> unkeyed = new HashSet<>();
    private List<Field> fields;
    private Violations.Detail detail = Violations.Detail.FIRST_FAULT;
    private boolean checksKeyCase = true;

    private Builder(JsonCursor in, Struct schema, TimeSettings times) {
      this.in = in;
      this.schema = schema;
      this.times = times;
      this.fields = schema.fields();
    }

    /** Decodes only these fields, in this order. Their structs may lack fields of the schema's. */
    public Builder fields(List<Field> fields) {
      this.fields = fields;
      return this;
    }

    /** Names a STRING column that no key fills, such as the rescued column: see {@code setText}. */
    public Builder unkeyed(String column) {
      unkeyed.add(column);
      return this;
    }

    /** Sets which violations are reported. The default is the first fault. */
    public Builder detail(Violations.Detail detail) {
      this.detail = detail;
      return this;
    }

    /** Sets whether a field's key in another letter case is a violation, as it is by default. */
    public Builder checkKeyCase(boolean checks) {
      this.checksKeyCase = checks;
      return this;
    }

    private List<Object> signature() {
      return List.of(schema, fields, unkeyed, detail, checksKeyCase, in.lineEndsAreSpace());
    }

    public RecordDecoder build() {
      return new RecordDecoder(this);
    }
  }
}
