package dev.kinora.editor;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import dev.kinora.editor.cli.Main;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.engine.Director;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Texts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The directions in which packages may import. A layer covers its subpackages, so a new one needs no change here. */
class ArchitectureTest {
    private static final String EDITOR = "dev.kinora.editor..";
    private static final String UI = "dev.kinora.editor.ui..";
    private static final String KIT = "dev.kinora.editor.ui.kit..";

    /** Each may import only those before it. */
    private static final List<String> LAYERS = List.of(
            "dev.kinora.internal.math..",
            "dev.kinora.internal.text..",
            "dev.kinora.easing..",
            "dev.kinora.engine..",
            "dev.kinora.particles..",
            "dev.kinora.actions..",
            "dev.kinora.draw..",
            "dev.kinora.internal.spec..",
            "dev.kinora.internal.drawing..",
            "dev.kinora.internal.kinds..",
            "dev.kinora.internal.document..",
            "dev.kinora.internal.model..",
            "dev.kinora.internal.json..",
            "dev.kinora.internal.check..",
            "dev.kinora",
            "dev.kinora.scene..",
            "dev.kinora.editor.work..",
            "dev.kinora.editor.files..",
            "dev.kinora.editor.assets..",
            "dev.kinora.editor.playback..",
            "dev.kinora.editor.paint..",
            "dev.kinora.editor.edit..",
            "dev.kinora.editor.formats..",
            "dev.kinora.editor.state..",
            UI,
            "dev.kinora.editor.cli..");

    private static final Pattern TOP_LEVEL_CLASS = Pattern.compile(".*/(dev/kinora/[^$]+?)(\\$.*)?\\.class");

    private static JavaClasses product;

    @BeforeAll
    static void readTheProduct() {
        // Only the names of other people's classes matter here, and reading them would take longer than the test.
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        product = new ClassFileImporter()
                .withImportOption(ArchitectureTest::hasMainSource)
                .importPackages("dev.kinora");
    }

    @AfterAll
    static void forgetTheProduct() {
        product = null;
    }

    private static boolean hasMainSource(Location location) {
        Matcher name = TOP_LEVEL_CLASS.matcher(location.asURI().toString());
        return name.matches()
                && Stream.of("../action-core", "../editor-app")
                        .anyMatch(module -> Files.exists(Path.of(module, "src/main/java", name.group(1) + ".java")));
    }

    private static String[] layersFrom(int first) {
        return LAYERS.subList(first, LAYERS.size()).toArray(String[]::new);
    }

    @Test
    void everyClassIsInALayerAndImportsNoLaterOne() {
        assertThat(product.contain(Director.class) && product.contain(Main.class))
                .isTrue();
        classes().should().resideInAnyPackage(layersFrom(0)).check(product);
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(layer))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(layersFrom(layer + 1))
                    .allowEmptyShould(true)
                    .check(product);
        }
    }

    @Test
    void noPackagesImportEachOther() {
        slices().matching("dev.(**)").should().beFreeOfCycles().check(product);
    }

    @Test
    void theLibraryNeedsOnlyTheBaseOfJavaItsXmlParserAndJackson() {
        classes()
                .that()
                .resideOutsideOfPackage(EDITOR)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.kinora..",
                        "java.lang..",
                        "java.util..",
                        "java.io..",
                        "java.nio..",
                        "java.math..",
                        "java.text..",
                        "javax.xml.parsers..",
                        "org.xml.sax..",
                        "org.jspecify..",
                        "com.fasterxml.jackson..")
                .check(product);
    }

    @Test
    void inTheLibraryOnlyTheJsonPackageSeesJackson() {
        noClasses()
                .that()
                .resideOutsideOfPackages(EDITOR, "dev.kinora.internal.json..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.fasterxml..")
                .check(product);
    }

    @Test
    void thePublicApiShowsNoInternalType() {
        assertThat(product.that(resideOutsideOfPackages(EDITOR, "dev.kinora.internal..")).stream()
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getOwner().getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                                || member.getModifiers().contains(JavaModifier.PROTECTED)))
                .isNotEmpty()
                .noneMatch(member ->
                        member.getAllInvolvedRawTypes().stream().anyMatch(resideInAPackage("dev.kinora.internal..")));
    }

    @Test
    void onlyTheWindowUsesJavaFxButTheStateHasProperties() {
        noClasses()
                .that()
                .resideOutsideOfPackages(UI, "dev.kinora.editor.state..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(product);
        noClasses()
                .that()
                .resideOutsideOfPackage(UI)
                .should()
                .dependOnClassesThat(resideInAPackage("javafx..").and(not(resideInAPackage("javafx.beans.."))))
                .check(product);
    }

    @Test
    void panelsKnowTheKitButNeitherEachOtherNorTheWindow() {
        slices().matching("dev.kinora.editor.ui.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(resideInAPackage(UI), resideInAPackage(KIT))
                .check(product);
        noClasses()
                .that()
                .resideInAPackage("dev.kinora.editor.ui.*..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.kinora.editor.ui")
                .check(product);
    }

    /** A question made elsewhere could give Enter to a button that loses work, or take another window's keys. */
    @Test
    void onlyDialogsOpensADialogAndOnlySafeAnswerGivesAButtonEnter() {
        noClasses()
                .that()
                .doNotHaveSimpleName("Dialogs")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("javafx\\.scene\\.control\\.(Alert|\\w*Dialog)")
                .check(product);
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(Dialogs|SafeAnswer)")
                .should()
                .callMethodWhere(target(name("setDefaultButton")))
                .check(product);
    }

    /** A second place that played actions could show something other than the game does. */
    @Test
    void inTheEditorOnlyPlaybackRunsTheEngine() {
        noClasses()
                .that(resideInAPackage(EDITOR).and(resideOutsideOfPackages("dev.kinora.editor.playback..")))
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("dev.kinora.engine..", "dev.kinora.actions..", "dev.kinora.scene..")
                                .and(not(belongToAnyOf(Vec2.class, Rgb.class, Matrix.class, EngineProfile.class))))
                .check(product);
    }

    /** A thread made elsewhere could outlive its window, and a thread-local would hide the token that cancels it. */
    @Test
    void onlyBackgroundMakesThreadsAndNothingIsThreadLocal() {
        String makers = "java\\.lang\\.Thread\\.(<init>|start).*|java\\.util\\.Timer\\..*|javafx\\.concurrent\\..*"
                + "|java\\.util\\.concurrent\\.(Executors|ForkJoin\\w+|\\w*ThreadPoolExecutor)\\..*"
                + "|.*\\.CompletableFuture\\.(delayedExecutor.*|\\w+Async\\((?!.*Executor).*)"
                + "|.*\\.parallelStream\\(\\)|java\\.util\\.stream\\..*\\.parallel\\(\\)";
        Predicate<String> isMaker = Pattern.compile(makers).asMatchPredicate();
        assertThat(product.stream()
                        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                        .filter(access -> isMaker.test(access.getTarget().getFullName()))
                        .map(access -> access.getOriginOwner().getSimpleName()))
                .containsOnly("Background");
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.\\w*ThreadLocal")
                .check(product);
    }

    /** The bundle of {@code ActionStyle} holds the names of icons, not words. */
    @Test
    void onlyTextsReadsABundleOrFillsAPattern() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Texts.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(MessageFormat.class)
                .check(product);
        noClasses()
                .that()
                .doNotBelongToAnyOf(Texts.class, ActionStyle.class)
                .should()
                .callMethodWhere(target(owner(assignableTo(ResourceBundle.class))))
                .check(product);
    }

    @Test
    void noClassNameIsUsedTwice() {
        assertThat(product.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void noPackageButTheActionsHasOverThirtyFiles() {
        Map<String, Long> files = product.stream()
                .filter(JavaClass::isTopLevelClass)
                .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));
        files.remove("dev.kinora.actions");
        assertThat(files).allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(30));
    }
}
