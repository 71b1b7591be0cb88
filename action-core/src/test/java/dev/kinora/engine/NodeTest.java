package dev.kinora.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class NodeTest {
    private static final SpriteFrame BOX = new SpriteFrame("", 40, 20);

    private static <N extends Node> N under(Node parent, N child) {
        parent.addChild(child);
        return child;
    }

    @Test
    void aPointIsAnchoredSkewedScaledRotatedAndPlacedInThatOrder() {
        Sprite sprite = new Sprite(BOX);
        sprite.setSkew(45, 0);
        sprite.setScale(2, 3);
        sprite.setRotation(90);
        sprite.setPosition(100, 200);
        sprite.setFlippedX(true);
        // (30, 15) becomes (10, 5), (15, 5), (30, 15), (15, -30).
        Vec2 point = sprite.convertToParentSpace(new Vec2(30, 15));
        assertThat(point.x()).isCloseTo(115, within(1e-3f));
        assertThat(point.y()).isCloseTo(170, within(1e-3f));
    }

    @Test
    void worldSpaceEndsAtTheRootOfARemovedSubtree() {
        Node top = new Node();
        Node middle = under(top, new Node());
        Node leaf = under(middle, new Node());
        top.setScale(2);
        middle.setPosition(10, 0);
        assertThat(leaf.convertToWorldSpace(new Vec2(1, 2))).isEqualTo(new Vec2(22, 4));
        middle.removeFromParent();
        assertThat(leaf.convertToWorldSpace(new Vec2(1, 2))).isEqualTo(new Vec2(11, 2));
    }

    @Test
    void opacityAndColourCascadeOnlyFromAParentThatAsksForIt() {
        Node top = new Node();
        Node middle = under(top, new Node());
        Node leaf = under(middle, new Node());
        top.setCascadeOpacityEnabled(true);
        top.setCascadeColorEnabled(true);
        middle.setOpacity(200);
        middle.setColor(new Rgb(200, 255, 10));
        top.setOpacity(100);
        top.setColor(new Rgb(100, 50, 0));
        assertThat(middle.getDisplayedOpacity()).isEqualTo(78);
        assertThat(middle.getDisplayedColor()).isEqualTo(new Rgb(78, 50, 0));
        assertThat(middle.getColor()).isEqualTo(new Rgb(200, 255, 10));
        assertThat(leaf.getDisplayedOpacity()).isEqualTo(255);
        middle.setCascadeOpacityEnabled(true);
        assertThat(leaf.getDisplayedOpacity()).isEqualTo(78);
    }

    @Test
    void aRemovedNodeKeepsItsCascadedOpacityUntilItsOwnIsSet() {
        Node top = new Node();
        top.setCascadeOpacityEnabled(true);
        top.setOpacity(100);
        Node leaf = under(top, new Node());
        leaf.removeFromParent();
        assertThat(leaf.getDisplayedOpacity()).isEqualTo(100);
        leaf.setOpacity(250);
        assertThat(leaf.getDisplayedOpacity()).isEqualTo(250);
    }

    @Test
    void aCascadePassesThroughAProgressTimerWithoutTouchingIt() {
        Node top = new Node();
        ProgressTimer timer = under(top, new ProgressTimer(BOX));
        Node leaf = under(timer, new Node());
        top.setCascadeOpacityEnabled(true);
        timer.setCascadeOpacityEnabled(true);
        timer.setOpacity(30);
        top.setOpacity(100);
        assertThat(timer.getDisplayedOpacity()).isEqualTo(30);
        assertThat(leaf.getDisplayedOpacity()).isEqualTo(100);

        top.setCascadeColorEnabled(true);
        timer.setCascadeColorEnabled(true);
        timer.setColor(new Rgb(1, 2, 3));
        top.setColor(new Rgb(100, 50, 0));
        assertThat(timer.getDisplayedColor()).isEqualTo(new Rgb(1, 2, 3));
        assertThat(leaf.getDisplayedColor()).isEqualTo(new Rgb(100, 50, 0));
    }

    @Test
    void theRotationPairTurnsEachAxisByItsOwnAngle() {
        Node node = new Node();
        node.setRotation(90, 0);
        assertThat(node.convertToParentSpace(new Vec2(3, 0))).isEqualTo(new Vec2(3, 0));
        assertThat(node.convertToParentSpace(new Vec2(0, 5)).x()).isCloseTo(5, within(1e-3f));
    }

    @Test
    void percentageIsClamped() {
        ProgressTimer timer = new ProgressTimer(BOX);
        timer.setPercentage(130);
        assertThat(timer.getPercentage()).isEqualTo(100);
        timer.setPercentage(-1);
        assertThat(timer.getPercentage()).isZero();
    }

    @Test
    void childrenAreDrawnByZThenInOrderOfAddingAndFoundByName() {
        Node top = new Node();
        Node first = under(top, new Node());
        Node gone = under(top, new Node());
        Node second = under(top, new Node());
        Node behind = under(top, new Node());
        gone.removeFromParent();
        behind.setLocalZOrder(-1);
        second.setName("hat");
        behind.setName("hat");
        assertThat(top.getChildren()).containsExactly(first, second, behind);
        assertThat(top.getChildrenInDrawOrder()).containsExactly(behind, first, second);
        assertThat(top.getChildByName("hat")).isSameAs(second);
        assertThat(top.getChildByName("cap")).isNull();
    }
}
