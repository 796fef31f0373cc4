package dev.jsonsample.internal.sql;

import dev.jsonsample.internal.bind.SourceBinding;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.source.json.ColumnParser;
import dev.jsonsample.internal.spark.ServerFunctions;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.function.SqlArguments;
import dev.jsonsample.internal.spark.function.SqlFunction;
import dev.jsonsample.internal.spark.plan.GuardPushdown;
import dev.jsonsample.internal.spark.write.ToJsonCall;
import dev.jsonsample.internal.typed.ReadRequest;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.SparkSessionExtensions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;

/**
 * The server's side of {@link ServerFunctions}, by which a Spark Connect client has it do what
 * needs Catalyst. Each runs the code of classic Spark, so the rules and the plans are the same.
 */
public final class ClientFunctions {
  private ClientFunctions() {}

  public static void register(SparkSessionExtensions extensions) {
    internal(ServerFunctions.READ).registerTable(extensions, ClientFunctions::read);
    internal(ServerFunctions.RECORDS).register(extensions, ClientFunctions::records);
    internal(ServerFunctions.TO_JSON).register(extensions, ClientFunctions::toJson);
    internal(ServerFunctions.BIND).register(extensions, ClientFunctions::bind);
  }

  private static SqlFunction internal(String name) {
    String usage = "_FUNC_(...) - Serves generated classes over Spark Connect. Do not call it.";
    return new SqlFunction(ClientFunctions.class, name, usage, "", "");
  }

  private static Dataset<?> read(SqlArguments arguments) {
    arguments.requireCount(1, 1);
    String request = ServerFunctions.requestIn(arguments.text(0, "request"));
    return ReadRequest.run(SparkSession.active(), request);
  }

  private static Column records(SqlArguments arguments) {
    arguments.requireCount(3, 3);
    return new ColumnParser(arguments.schema(1), arguments.options(2)).records(arguments.column(0));
  }

  private static Column toJson(SqlArguments arguments) {
    arguments.requireCount(2, 2);
    return ToJsonCall.of(SparkTypes.structOf(arguments.schema(1)), arguments.column(0));
  }

  private static Column bind(SqlArguments arguments) {
    arguments.requireCount(3, 3);
    Field wanted = SparkTypes.fieldOf(arguments.schema(1).apply(0));
    StructField stored =
        DataTypes.createStructField(wanted.column(), arguments.type(0), arguments.isNullable(0));
    GuardPushdown.RULE.install(SparkSession.active());
    return SourceBinding.convert(arguments.column(0), stored, wanted, arguments.options(2));
  }
}
