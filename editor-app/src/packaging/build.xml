<?xml version="1.0" encoding="UTF-8"?>
<!-- The steps of packaging that run programs. editor-app/pom.xml calls them. -->
<project name="packaging">
  <property name="out" location="target"/>
  <property name="training" location="${out}/training"/>

  <!-- A step here that fails costs only speed, so none fails the build. Their logs are in target/training. -->
  <target name="launchers">
    <copy todir="${out}" overwrite="true">
      <fileset dir="src/packaging" includes="kinora,kinora.cmd"/>
    </copy>
    <chmod file="${out}/kinora" perm="755"/>

    <delete dir="${training}"/>
    <mkdir dir="${training}"/>
    <touch file="${training}/loaded.txt"/>
    <exec executable="${java.home}/bin/java" dir="${training}" output="${training}/run.log" timeout="120000">
      <arg value="-XX:DumpLoadedClassList=loaded.txt"/>
      <arg value="-XX:TieredStopAtLevel=1"/>
      <arg value="-Duser.home=${training}"/>
      <!-- Monocle gives the editor a window without a display. -->
      <arg line="-Dglass.platform=Monocle -Dmonocle.platform=Headless -Dheadless.geometry=1920x1200-32 -Dprism.order=sw"/>
      <arg value="-cp"/>
      <arg path="${out}/kinora.jar:${monocle}"/>
      <arg value="dev.kinora.editor.cli.TrainingRun"/>
      <arg file="../samples"/>
    </exec>
    <!-- Keeps the lines that every Java from 17 on can read. A lambda of picocli's types would link its old
         classes, which Java 17 then leaves out. -->
    <copy file="${training}/loaded.txt" tofile="${out}/kinora.classlist" overwrite="true">
      <filterchain>
        <linecontainsregexp negate="true">
          <regexp pattern="^#|^@(?!lambda-)| source: |/monocle/|^@.*picocli"/>
        </linecontainsregexp>
        <replaceregex pattern=" id: \d+" replace=""/>
      </filterchain>
    </copy>

    <exec executable="sh" osfamily="unix" output="${training}/archive.log">
      <env key="JAVA_HOME" value="${java.home}"/>
      <arg file="${out}/kinora"/>
      <arg value="--make-archive"/>
    </exec>
    <exec executable="cmd" osfamily="windows" dir="${out}" output="${training}/archive.log">
      <env key="JAVA_HOME" value="${java.home}"/>
      <arg line="/c kinora.cmd --make-archive"/>
    </exec>
  </target>

  <!-- jpackage takes all that its input folder holds, and will not replace an app. -->
  <target name="app-input">
    <delete dir="${out}/app"/>
    <copy todir="${out}/app-input" overwrite="true">
      <fileset dir="${out}" includes="kinora.jar,kinora.classlist"/>
    </copy>
    <!-- The .deb makes its archive when it is installed, and removes only the files that it came with. -->
    <touch file="${out}/app-input/kinora.jsa"/>
  </target>

  <!-- The app's own launcher makes the archive, because an archive fits only the Java that made it. -->
  <target name="app-archive">
    <condition property="program" value="Kinora/kinora-cli.exe"><os family="windows"/></condition>
    <condition property="program" value="Kinora.app/Contents/MacOS/Kinora"><os family="mac"/></condition>
    <property name="program" value="Kinora/bin/Kinora"/>
    <exec executable="${out}/app/${program}" dir="${out}" output="${training}/app-archive.log">
      <env key="_JAVA_OPTIONS" value="-Xshare:dump -XX:+UseG1GC -Xmx256m -XX:SharedClassListFile=kinora.classlist"/>
    </exec>
  </target>
</project>
