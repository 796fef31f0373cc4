<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.jsonsample</groupId>
    <artifactId>jsonsample-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>jsonsample-example</artifactId>
  <name>jsonsample-example</name>
  <description>A Spark application that is set up as docs/setup.md describes, and the demo.</description>

  <properties>
    <!-- For records. POJOs need only Java 11. -->
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.jsonsample</groupId>
      <artifactId>jsonsample-runtime</artifactId>
      <version>0.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_${scala.binary.version}</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>

    <!-- Only this repository needs these two: to build the processor first, and for NullAway. -->
    <dependency>
      <groupId>dev.jsonsample</groupId>
      <artifactId>jsonsample-processor</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.jsonsample</groupId>
              <artifactId>jsonsample-processor</artifactId>
              <version>0.1.0</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <!-- Samples may hold real values, and only the compiler needs them. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <excludes><exclude>samples/**</exclude></excludes>
        </configuration>
      </plugin>
      <!-- Maven does not notice a changed sample. Without its list of inputs, it compiles again. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>follow-samples</id>
            <phase>initialize</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <dependset>
                  <sources>
                    <fileset dir="." includes="src/*/resources/samples/** src/*/resources/schemas/**"/>
                    <dirset dir="." includes="src/*/resources/samples/** src/*/resources/schemas/**"/>
                  </sources>
                  <targetfileset dir="." includes="target/maven-status/**/inputFiles.lst"/>
                </dependset>
                <!-- The processor would still find the copy of a sample that you have deleted. -->
                <delete>
                  <fileset dir="target/classes" includes="samples/**" erroronmissingdir="false">
                    <present present="srconly" targetdir="src/main/resources"/>
                  </fileset>
                </delete>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>demo</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>-Xms1g -Xmx1g -XX:+UseParallelGC ${spark.jvm.options} -classpath %classpath com.example.demo.Demo target/demo</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
