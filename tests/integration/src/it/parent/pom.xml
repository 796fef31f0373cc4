<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- The set-up of docs/setup.md, and tests on local Spark. Each consumer adds what is its own. -->
  <groupId>com.example</groupId>
  <artifactId>parent</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
    <spark.artifact>spark-sql_2.12</spark.artifact>
    <spark.version>@spark.baseline.version@</spark.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.jsonsample</groupId>
      <artifactId>jsonsample-runtime</artifactId>
      <version>0.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>${spark.artifact}</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>@junit.version@</version>
      <scope>test</scope>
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
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <failIfNoTests>true</failIfNoTests>
          <argLine>@spark.jvm.options@ -Dspark.master=local -Dspark.driver.host=127.0.0.1 -Dspark.ui.enabled=false</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
