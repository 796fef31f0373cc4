<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.jsonsample</groupId>
  <artifactId>jsonsample-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>jsonsample</name>
  <description>Spark schemas, POJOs and a fast JSON reader, generated from a sample at compile time.</description>

  <modules>
    <module>core</module>
    <module>runtime</module>
    <module>processor</module>
    <module>cli</module>
    <module>tests/spark</module>
    <module>example-app</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <maven.compiler.release>11</maven.compiler.release>

    <!-- The Spark that the runtime is compiled against: the oldest that it supports. -->
    <spark.baseline.version>3.5.10</spark.baseline.version>
    <spark4.version>4.3.0</spark4.version>
    <!-- The Spark that tests, the demo and the benchmarks run on. -->
    <spark.version>${spark.baseline.version}</spark.version>
    <scala.binary.version>2.12</scala.binary.version>

    <!-- The modules that users get set this to false, and give a module.name. -->
    <unpublished>true</unpublished>
    <maven.install.skip>${unpublished}</maven.install.skip>
    <maven.deploy.skip>${unpublished}</maven.deploy.skip>
    <maven.javadoc.skip>${unpublished}</maven.javadoc.skip>
    <maven.source.skip>${unpublished}</maven.source.skip>
    <flatten.skip>${unpublished}</flatten.skip>
    <module.name>${project.groupId}.unpublished</module.name>

    <auto-service.version>1.1.1</auto-service.version>
    <error-prone.version>2.42.0</error-prone.version>
    <junit.version>5.14.5</junit.version>
    <nullaway.version>0.14.4</nullaway.version>
    <error-prone.main>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/generated-.* -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.jsonsample,com.example</error-prone.main>

    <!-- What Spark's own launcher passes to a JVM. -->
    <spark.jvm.options>-XX:+IgnoreUnrecognizedVMOptions --add-opens=java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.lang.invoke=ALL-UNNAMED --add-opens=java.base/java.lang.reflect=ALL-UNNAMED --add-opens=java.base/java.io=ALL-UNNAMED --add-opens=java.base/java.net=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED --add-opens=java.base/java.util=ALL-UNNAMED --add-opens=java.base/java.util.concurrent=ALL-UNNAMED --add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED --add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/sun.nio.cs=ALL-UNNAMED --add-opens=java.base/sun.security.action=ALL-UNNAMED --add-opens=java.base/sun.util.calendar=ALL-UNNAMED</spark.jvm.options>
    <!-- Tests of Spark and javac run much code a few times each, where the optimizing JIT compiler
         takes a core and does not pay it back. Without it, the default code cache is too small. -->
    <test.jit.options>-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m</test.jit.options>
    <test.jvm.options>${test.jit.options} -XX:+UseSerialGC -Xms1g -Xmx2g -XX:MetaspaceSize=256m ${spark.jvm.options}</test.jvm.options>
    <!-- How many JVMs share a module's test classes. -->
    <test.forks>2</test.forks>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>${junit.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.jspecify</groupId>
        <artifactId>jspecify</artifactId>
        <version>1.0.1</version>
      </dependency>
      <dependency>
        <groupId>org.assertj</groupId>
        <artifactId>assertj-core</artifactId>
        <version>3.27.7</version>
      </dependency>
      <dependency>
        <groupId>net.jqwik</groupId>
        <artifactId>jqwik</artifactId>
        <version>1.9.3</version>
      </dependency>
      <dependency>
        <groupId>com.tngtech.archunit</groupId>
        <artifactId>archunit</artifactId>
        <version>1.5.1</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <argLine>${test.jvm.options}</argLine>
            <forkCount>${test.forks}</forkCount>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <archive>
              <!-- That copy of the POM would name a parent that is not published. -->
              <addMavenDescriptor>false</addMavenDescriptor>
              <manifestEntries>
                <Automatic-Module-Name>${module.name}</Automatic-Module-Name>
              </manifestEntries>
            </archive>
            <skipIfEmpty>true</skipIfEmpty>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <argLine>${test.jvm.options}</argLine>
          </configuration>
          <executions>
            <execution>
              <goals>
                <goal>integration-test</goal>
                <goal>verify</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-invoker-plugin</artifactId>
          <version>3.10.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-source-plugin</artifactId>
          <version>3.4.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>3.12.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-antrun-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-enforcer-plugin</artifactId>
          <version>3.7.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-site-plugin</artifactId>
          <version>3.22.0</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
          <configuration>
            <executable>${java.home}/bin/java</executable>
            <!-- Includes Spark, which is "provided". -->
            <classpathScope>compile</classpathScope>
          </configuration>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>flatten-maven-plugin</artifactId>
          <version>1.8.0</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <includes>
                <include>src/**/*.java</include>
              </includes>
              <excludes>
                <exclude>src/*/resources/**</exclude>
              </excludes>
              <googleJavaFormat>
                <version>1.28.0</version>
              </googleJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <!-- A published POM stands alone: no parent, no test dependency, nothing that is shaded. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
            <configuration>
              <flattenMode>ossrh</flattenMode>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Linters, type checks, and the sources and Javadoc jars. On unless -Dquick is given. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <rules>
                    <requireJavaVersion>
                      <version>17</version>
                    </requireJavaVersion>
                    <requirePluginVersions/>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${error-prone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <!-- "processing" reports every annotation that no processor claims, @Nullable included. -->
                    <arg>-Xlint:all,-processing</arg>
                    <arg>${error-prone.main}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/generated-.* -Xep:NullAway:OFF -XepOpt:NullAway:OnlyNullMarked=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>jar</goal>
                </goals>
                <configuration>
                  <excludePackageNames>*.internal,*.internal.*</excludePackageNames>
                  <doclint>all,-missing</doclint>
                  <legacyMode>true</legacyMode>
                  <notimestamp>true</notimestamp>
                  <quiet>true</quiet>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -q -Pdemo: builds without tests or Error Prone, and runs example-app's demo. -->
    <profile>
      <id>demo</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <error-prone.main/>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <!-- mvn -q -Pbenchmarks: see tests/benchmarks/pom.xml for its options. -->
    <profile>
      <id>benchmarks</id>
      <modules>
        <module>tests/benchmarks</module>
      </modules>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <error-prone.main/>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <!-- mvn -q -Pjmh: the benchmark of fromJson and toJson. -->
    <profile>
      <id>jmh</id>
      <modules>
        <module>tests/benchmarks</module>
      </modules>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <!-- mvn -q -Ppipeline: runs the pipeline of docs/pipeline.md. -->
    <profile>
      <id>pipeline</id>
      <modules>
        <module>example-app/pipeline</module>
      </modules>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <error-prone.main/>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <!-- Tests in users' builds, on a cluster, Kafka and table formats, and over Spark Connect. CONTRIBUTING.md lists what they need. -->
    <profile>
      <id>integration</id>
      <modules>
        <module>tests/benchmarks</module>
        <module>example-app/pipeline</module>
        <module>tests/kafka</module>
        <module>tests/connect</module>
        <module>tests/lakehouse</module>
        <module>tests/integration</module>
      </modules>
    </profile>

    <!-- Spark 4 instead of 3.5: on request, and on a JDK that Spark 3.5 cannot start on. -->
    <profile>
      <id>spark-4</id>
      <activation>
        <jdk>[23,)</jdk>
      </activation>
      <properties>
        <spark.version>${spark4.version}</spark.version>
        <scala.binary.version>2.13</scala.binary.version>
      </properties>
    </profile>

    <!-- Runs only the tests that start Spark, to repeat them on another Spark or Java. -->
    <profile>
      <id>spark-tests-only</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
    </profile>
  </profiles>
</project>
