<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kinora</groupId>
    <artifactId>kinora</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>gdx-game</artifactId>
  <name>Kinora libGDX sample</name>
  <description>Plays a document with action-core, and draws it with libGDX's SpriteBatch.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <gdx.version>1.14.2</gdx.version>
    <document>samples/trail.kinora.json</document>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kinora</groupId>
      <artifactId>action-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <!-- Enough to compile. Only the game profile fetches LWJGL and the native libraries. -->
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>game</id>
      <dependencies>
        <dependency>
          <groupId>com.badlogicgames.gdx</groupId>
          <artifactId>gdx-backend-lwjgl3</artifactId>
          <version>${gdx.version}</version>
        </dependency>
        <dependency>
          <groupId>com.badlogicgames.gdx</groupId>
          <artifactId>gdx-platform</artifactId>
          <version>${gdx.version}</version>
          <classifier>natives-desktop</classifier>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${session.executionRootDirectory}</workingDirectory>
                  <arguments>
                    <!-- GLFW needs the first thread on macOS, and no other system knows that option. -->
                    <argument>-XX:+IgnoreUnrecognizedVMOptions</argument>
                    <argument>-XstartOnFirstThread</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.kinora.samples.gdx.GdxGame</argument>
                    <argument>${document}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
