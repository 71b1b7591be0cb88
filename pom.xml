<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         child.project.url.inherit.append.path="false"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.kinora</groupId>
  <artifactId>kinora</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>

  <name>Kinora</name>
  <description>A visual editor for cocos2d-x actions, and the library that plays them.</description>
  <url>${kinora.url}</url>
  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>
  <developers>
    <developer>
      <id>kinora</id>
      <name>The Kinora authors</name>
      <url>${kinora.url}</url>
    </developer>
  </developers>
  <scm child.scm.url.inherit.append.path="false" child.scm.connection.inherit.append.path="false"
       child.scm.developerConnection.inherit.append.path="false">
    <url>${kinora.url}</url>
    <connection>scm:git:${kinora.url}.git</connection>
    <developerConnection>scm:git:${kinora.url}.git</developerConnection>
  </scm>

  <modules>
    <module>action-core</module>
    <module>editor-app</module>
    <module>samples/coin-game</module>
    <module>samples/gdx-game</module>
  </modules>

  <properties>
    <!-- A placeholder, in a domain that cannot exist. Set it to the repository's address before publishing. -->
    <kinora.url>https://example.invalid/kinora</kinora.url>
    <!-- Tests compare English words, whatever the language of the machine. -->
    <test.locale>-Duser.language=en -Duser.country=US</test.locale>
    <!-- Tests end before the optimising compiler pays, and leave no core free for a concurrent collector. -->
    <test.jvm>-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m -XX:+UseSerialGC -Xms768m</test.jvm>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <jackson.version>2.23.0</jackson.version>
    <!-- 21 passes over Noto CJK on Linux and shows Chinese as boxes (JDK-8322251). 23 needs Java 21. -->
    <javafx.version>22.0.2</javafx.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>6.1.3</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson.core</groupId>
        <artifactId>jackson-databind</artifactId>
        <version>${jackson.version}</version>
      </dependency>
      <dependency>
        <groupId>org.testfx</groupId>
        <artifactId>testfx-junit5</artifactId>
        <version>4.0.18</version>
        <scope>test</scope>
      </dependency>
      <!-- Later versions are Java 21 bytecode. -->
      <dependency>
        <groupId>org.testfx</groupId>
        <artifactId>openjfx-monocle</artifactId>
        <version>17.0.10</version>
        <scope>test</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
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
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <!-- Later major versions are built on Jackson 3. -->
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>com.fasterxml.jackson.dataformat</groupId>
          <artifactId>jackson-dataformat-yaml</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <!-- Else each joining of strings makes classes when it first runs, which slows every start. -->
            <compilerArgument>-XDstringConcat=inline</compilerArgument>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <argLine>${test.locale} ${test.jvm}</argLine>
            <!-- Windows open in Monocle, so the tests need no display. A window must fit headless.geometry. -->
            <systemPropertyVariables>
              <testfx.robot>glass</testfx.robot>
              <testfx.headless>true</testfx.headless>
              <glass.platform>Monocle</glass.platform>
              <monocle.platform>Headless</monocle.platform>
              <prism.order>sw</prism.order>
              <java.awt.headless>true</java.awt.headless>
              <headless.geometry>1920x1200-32</headless.geometry>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <includes>
                <include>src/*/java/**/*.java</include>
              </includes>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- On unless another profile of this file is named: formatter check, Error Prone and NullAway. -->
    <profile>
      <id>lint</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <!-- "exports" wants the nullness annotations required of every game too. -->
                <arg>-Xlint:all,-processing,-exports</arg>
                <arg>-Werror</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.kinora -XepOpt:NullAway:ExcludedFieldAnnotations=javafx.fxml.FXML</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=dev.kinora</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Compiles and tests without the lint profile, for the inner loop. -->
    <profile>
      <id>quick</id>
    </profile>

    <!-- Runs the benchmarks in place of the tests. -->
    <profile>
      <id>bench</id>
      <properties>
        <skipTests>true</skipTests>
        <skipITs>true</skipITs>
        <bench>*</bench>
        <bench.releasedJar/>
        <bench.record>false</bench.record>
      </properties>
    </profile>

    <!-- Builds the jar and opens the editor. -->
    <profile>
      <id>run</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <!-- Builds an app that carries its own Java, in editor-app/target/app. -->
    <profile>
      <id>app</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <defaultGoal>verify</defaultGoal>
      </build>
    </profile>

    <!-- Leaves the archives in editor-app/target, and the library in action-core/target/repository. -->
    <profile>
      <id>release</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <gpg.skip>true</gpg.skip>
      </properties>
      <build>
        <defaultGoal>clean package</defaultGoal>
      </build>
    </profile>

    <!-- With -pl samples/coin-game -am, or gdx-game, compiles that sample and starts it. -->
    <profile>
      <id>game</id>
      <build>
        <defaultGoal>compile</defaultGoal>
      </build>
    </profile>
  </profiles>
</project>
