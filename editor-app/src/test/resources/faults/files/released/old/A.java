// Exported by Kinora for libGDX 1.10 or later.

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;

// The stage is 64 x 64, at 60 fps.
/** Each actor needs its node's name, and its origin at the node's anchor. */
public final class A {
    private A() {}

    // Plays "go".
    public static void playGo(Group root) {
        Actor c = child(root, "c");

        c.addAction(moveBy(10, 0, 0.1f));
    }

    private static Actor child(Actor parent, String name) {
        Actor found = ((Group) parent).findActor(name);
        if (found == null) throw new IllegalArgumentException(parent.getName() + " lacks " + name);
        return found;
    }

    /** An action that can be set to any share of its length, so no time is lost between steps. */
    private abstract static class Motion extends Action {
        static final float TINY = 1e-6f;

        float duration;
        float elapsed;
        boolean done;
        private boolean ticked;

        Motion(float duration) {
            this.duration = Math.abs(duration) <= TINY ? TINY : duration;
        }

        void start(Actor on) {
            target = on;
            ticked = false;
            done = false;
        }

        abstract void update(float t);

        void stop() {}

        /** The time before the first tick does not count. */
        void step(float delta) {
            elapsed = ticked ? elapsed + delta : TINY;
            ticked = true;
            update(MathUtils.clamp(elapsed / duration, 0f, 1f));
            done = elapsed >= duration;
        }

        @Override
        public void setActor(Actor actor) {
            super.setActor(actor);
            if (actor != null) start(actor);
        }

        @Override
        public boolean act(float delta) {
            step(delta);
            if (done && actor != null) stop();
            return done;
        }
    }

    private interface Update {
        void at(float t);
    }

    private interface Start {
        Update on(Actor actor);
    }

    /** A motion that reads its actor each time it starts. */
    private static Motion over(float duration, Start start) {
        return new Motion(duration) {
            Update update;

            @Override
            void start(Actor on) {
                super.start(on);
                update = start.on(on);
            }

            @Override
            void update(float t) {
                update.at(t);
            }
        };
    }

    private interface Offset {
        void at(float t, Vector2 out);
    }

    /** Keeps what else moves the actor meanwhile, so that moves add up. */
    private static Update along(Actor actor, Offset offset) {
        Vector2 start = new Vector2(actor.getX(), actor.getY());
        Vector2 last = start.cpy();
        return t -> {
            start.add(actor.getX() - last.x, actor.getY() - last.y);
            offset.at(t, last);
            last.add(start);
            actor.setPosition(last.x, last.y);
        };
    }

    private static Motion moveBy(float x, float y, float duration) {
        return over(duration, actor -> along(actor, (t, out) -> out.set(x * t, y * t)));
    }
}
