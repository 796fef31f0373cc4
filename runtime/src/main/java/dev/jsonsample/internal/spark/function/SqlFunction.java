package dev.jsonsample.internal.spark.function;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.MethodCalls;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.SparkVersion;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.QueryContext;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.SparkSessionExtensions;
import org.apache.spark.sql.catalyst.FunctionIdentifier;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ExpressionInfo;
import scala.Function1;
import scala.Option;
import scala.Tuple3;
import scala.collection.Seq;

/**
 * The name and the help of a SQL function, which it registers with a body that is written in
 * columns. The body runs once for each call, while Spark analyzes the query.
 */
public final class SqlFunction {
  private final String name;
  private final ExpressionInfo help;

  /** The texts are for {@code DESCRIBE FUNCTION}, which puts the name in place of _FUNC_. */
  public SqlFunction(Class<?> owner, String name, String usage, String arguments, String example) {
    this.name = name;
    this.help =
        new ExpressionInfo(
            owner.getName(),
            /* db */ null,
            name,
            usage,
            section("Arguments", arguments),
            section("Examples", example),
            /* note */ "",
            /* group */ "",
            /* since */ "",
            /* deprecated */ "",
            /* source */ "");
  }

  /** Registers a function that gives a value. */
  public void register(SparkSessionExtensions extensions, Function<SqlArguments, Column> body) {
    Function1<Seq<Expression>, Expression> builder =
        arguments -> {
          try {
            return MethodCalls.catalystOf(body.apply(argumentsOf(arguments)));
          } catch (IllegalArgumentException
              | UnsupportedOperationException
              | UncheckedIOException e) {
            throw SparkInternals.<RuntimeException>rethrow(analysisError(e));
          }
        };
    extensions.injectFunction(new Tuple3<>(new FunctionIdentifier(name), help, builder));
  }

  /** Registers one that gives a table. Its failures keep their classes, for a client to rethrow. */
  public void registerTable(
      SparkSessionExtensions extensions, Function<SqlArguments, Dataset<?>> body) {
    extensions.injectTableFunction(
        new Tuple3<>(
            new FunctionIdentifier(name),
            help,
            arguments -> body.apply(argumentsOf(arguments)).queryExecution().analyzed()));
  }

  /** For a body that opens files: the settings of the session that analyzes it, and the options. */
  public static Configuration hadoopConfiguration(Options options) {
    return SparkSession.active()
        .sessionState()
        .newHadoopConfWithOptions(Scala.map(options.asMap()));
  }

  private static SqlArguments argumentsOf(Seq<Expression> arguments) {
    SparkVersion.requireSupported();
    return new SqlArguments(Scala.toJavaList(arguments));
  }

  private AnalysisException analysisError(RuntimeException cause) {
    return SparkInternals.construct(
        AnalysisException.class,
        "Cannot call " + name + ". " + cause.getMessage(),
        /* line */ Option.empty(),
        /* startPosition */ Option.empty(),
        Option.apply(cause),
        /* errorClass */ Option.empty(),
        /* messageParameters */ Scala.map(Map.of()),
        new QueryContext[0]);
  }

  /** Spark checks this layout, which is that of its own functions' help. */
  private static String section(String title, String text) {
    return text.isEmpty()
        ? ""
        : "\n    " + title + ":\n" + text.replaceAll("(?m)^", "      ") + "\n  ";
  }
}
