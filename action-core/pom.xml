<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kinora</groupId>
    <artifactId>kinora</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>action-core</artifactId>
  <name>Kinora action core</name>
  <description>Plays cocos2d-x actions, frame for frame as cocos2d-x 3.17.2 does.</description>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
