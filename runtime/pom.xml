<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.jsonsample</groupId>
    <artifactId>jsonsample-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>jsonsample-runtime</artifactId>
  <name>jsonsample-runtime</name>
  <description>The annotations, what generated code calls, and the Spark file source.</description>

  <properties>
    <unpublished>false</unpublished>
    <module.name>dev.jsonsample</module.name>
  </properties>

  <dependencies>
    <!-- Bundled below. Optional, so that it reaches no other module's class path. -->
    <dependency>
      <groupId>dev.jsonsample</groupId>
      <artifactId>jsonsample-core</artifactId>
      <version>${project.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.12</artifactId>
      <version>${spark.baseline.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Named first, because the plugins of one phase run in the order in which they are named. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
      </plugin>
      <!-- Other modules use the jar that bundles core, so "mvn compile" and "mvn test" must make it too. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <phase>compile</phase>
            <configuration>
              <!-- Else a second build would shade the jar that the first has already shaded. -->
              <forceCreation>true</forceCreation>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <filters>
                <filter>
                  <artifact>dev.jsonsample:jsonsample-core</artifact>
                  <includes>
                    <include>dev/**</include>
                  </includes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
