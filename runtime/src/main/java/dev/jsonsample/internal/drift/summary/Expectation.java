package dev.jsonsample.internal.drift.summary;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRules;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** The schema that data is held to, and how it came by its types. Each task gets a copy. */
public final class Expectation implements Serializable {
  private static final long serialVersionUID = 1;

  private final StructType schema;
  private final HashSet<String> untypedPaths = new HashSet<>();
  private final HashSet<String> hintedPaths = new HashSet<>();
  private final TreeSet<String> folderColumns = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final boolean inferTemporal;
  private transient @Nullable List<Site> sites;

  public Expectation(
      StructType schema,
      Set<FieldPath> untypedPaths,
      Set<FieldPath> hintedPaths,
      Collection<String> folderColumns,
      boolean inferTemporal) {
    this.schema = schema;
    untypedPaths.forEach(path -> this.untypedPaths.add(path.toString()));
    hintedPaths.forEach(path -> this.hintedPaths.add(path.toString()));
    this.folderColumns.addAll(folderColumns);
    this.inferTemporal = inferTemporal;
  }

  public StructType schema() {
    return schema;
  }

  /** Every site, in the schema's order, each before those inside it. */
  public synchronized List<Site> sites() {
    if (sites == null) {
      List<Site> all = new ArrayList<>();
      Site unused = new Site(this, FieldPath.ROOT, schema, FieldRules.NONE, all);
      sites = all;
    }
    return sites;
  }

  /** The site of the record itself. */
  public Site root() {
    return sites().get(0);
  }

  public boolean infersTemporal() {
    return inferTemporal;
  }

  /** Whether partition folders give a column of this name, be it in the schema or not. */
  public boolean isInFolderNames(String column) {
    return folderColumns.contains(column);
  }

  boolean isUntyped(FieldPath path) {
    return untypedPaths.contains(path.toString());
  }

  boolean isHinted(FieldPath path) {
    return hintedPaths.contains(path.toString());
  }
}
