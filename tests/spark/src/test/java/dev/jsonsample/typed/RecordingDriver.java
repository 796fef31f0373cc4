package dev.jsonsample.typed;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The test's database under another URL. It notes the names of the properties that it is given. */
public final class RecordingDriver extends org.h2.Driver {
  static final Set<String> RECEIVED = ConcurrentHashMap.newKeySet();

  @Override
  public boolean acceptsURL(String url) {
    return url.equals("jdbc:recording");
  }

  @Override
  public Connection connect(String url, Properties properties) throws SQLException {
    if (!acceptsURL(url)) {
      return null;
    }
    RECEIVED.addAll(properties.stringPropertyNames());
    return DriverManager.getConnection(JdbcTest.URL, properties);
  }
}
