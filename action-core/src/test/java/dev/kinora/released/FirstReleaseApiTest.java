package dev.kinora.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual names more of the library than its examples use, so all that the first release made public must stay. */
class FirstReleaseApiTest {
    @Test
    void everyMemberIsStillThereAndCanStillBeOverridden() throws IOException, ClassNotFoundException {
        List<String> released = Files.readAllLines(Path.of("src/test/resources/first-release-api.txt"));
        List<String> present = new ArrayList<>();
        for (String name : released.stream()
                .map(line -> line.substring(0, line.indexOf(" ")))
                .distinct()
                .toList()) {
            present.addAll(membersOf(Class.forName(name)));
        }
        assertThat(released).hasSizeGreaterThan(400);
        assertThat(present).containsAll(released);
    }

    /** A line for each member that a game can reach, and a second for one that it can override. */
    static List<String> membersOf(Class<?> type) {
        List<String> lines = new ArrayList<>();
        Stream.of(type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
                .flatMap(Stream::<Member>of)
                .filter(member ->
                        !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .forEach(member -> {
                    String line = type.getName() + " " + signatureOf(member);
                    lines.add(line);
                    if (member instanceof Method
                            && ((member.getModifiers() | (type.getModifiers() & Modifier.FINAL))
                                            & (Modifier.FINAL | Modifier.STATIC))
                                    == 0) {
                        lines.add(line + " overridable");
                    }
                });
        return lines;
    }

    private static String signatureOf(Member member) {
        String access =
                Modifier.toString(member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC));
        if (member instanceof Field field) {
            return access + " " + field.getType().getSimpleName() + " " + field.getName();
        }
        return member instanceof Method method
                ? access + " " + method.getReturnType().getSimpleName() + " " + method.getName()
                        + listOf(method.getParameterTypes())
                : access + " new" + listOf(((Constructor<?>) member).getParameterTypes());
    }

    private static String listOf(Class<?>[] types) {
        return Stream.of(types).map(Class::getSimpleName).collect(Collectors.joining(", ", "(", ")"));
    }
}
