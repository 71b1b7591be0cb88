package dev.kinora.particles;

import java.util.Arrays;
import java.util.Optional;

/** The keys of a plist that the engine reads, related ones together. */
public enum EffectKey {
    /** How many particles can be alive. Divided by the lifespan, it is the rate of emission. */
    MAX_PARTICLES("maxParticles", Kind.WHOLE, Mode.BOTH, 0, ParticleEffect.MAX_PARTICLES),
    /** Seconds of emission, or -1 for no end. */
    DURATION("duration", Kind.NUMBER, Mode.BOTH, -1, Double.POSITIVE_INFINITY),
    /** Seconds that a particle lives. */
    LIFESPAN("particleLifespan", Kind.NUMBER, Mode.BOTH, 0, Double.POSITIVE_INFINITY),
    /** How far {@link #LIFESPAN} varies either way. */
    LIFESPAN_VARIANCE("particleLifespanVariance", Mode.BOTH),
    /** 0 for gravity mode, 1 for radius mode. */
    EMITTER_TYPE("emitterType", Kind.WHOLE, Mode.BOTH, 0, 1),
    /** The direction of birth, in degrees anticlockwise from the right. */
    ANGLE("angle", Mode.BOTH),
    /** How far {@link #ANGLE} varies either way. */
    ANGLE_VARIANCE("angleVariance", Mode.BOTH),
    /** How far to either side of the emitter a particle is born, in points. */
    SOURCE_VARIANCE_X("sourcePositionVariancex", Mode.BOTH),
    /** How far above or below the emitter a particle is born, in points. */
    SOURCE_VARIANCE_Y("sourcePositionVariancey", Mode.BOTH),
    /** Points a second at birth. */
    SPEED("speed", Mode.GRAVITY),
    /** How far {@link #SPEED} varies either way. */
    SPEED_VARIANCE("speedVariance", Mode.GRAVITY),
    /** The acceleration to the right, in points a second squared, as are the other three. */
    GRAVITY_X("gravityx", Mode.GRAVITY),
    /** The acceleration upwards. */
    GRAVITY_Y("gravityy", Mode.GRAVITY),
    /** The acceleration away from the emitter. */
    RADIAL_ACCELERATION("radialAcceleration", Mode.GRAVITY),
    /** How far {@link #RADIAL_ACCELERATION} varies either way. */
    RADIAL_ACCELERATION_VARIANCE("radialAccelVariance", Mode.GRAVITY),
    /** The acceleration anticlockwise round the emitter. */
    TANGENTIAL_ACCELERATION("tangentialAcceleration", Mode.GRAVITY),
    /** How far {@link #TANGENTIAL_ACCELERATION} varies either way. */
    TANGENTIAL_ACCELERATION_VARIANCE("tangentialAccelVariance", Mode.GRAVITY),
    /** Whether a particle is born turned the way that it flies. */
    ROTATION_IS_DIRECTION("rotationIsDir", Kind.FLAG, Mode.GRAVITY, 0, 1),
    /** The distance from the emitter at birth, in points. */
    START_RADIUS("maxRadius", Mode.RADIUS),
    /** How far {@link #START_RADIUS} varies either way. */
    START_RADIUS_VARIANCE("maxRadiusVariance", Mode.RADIUS),
    /** The distance from the emitter at death, or -1 to keep the first. */
    END_RADIUS("minRadius", Mode.RADIUS),
    /** How far {@link #END_RADIUS} varies either way. */
    END_RADIUS_VARIANCE("minRadiusVariance", Mode.RADIUS),
    /** Degrees a second round the emitter. */
    ROTATE_PER_SECOND("rotatePerSecond", Mode.RADIUS),
    /** How far {@link #ROTATE_PER_SECOND} varies either way. */
    ROTATE_PER_SECOND_VARIANCE("rotatePerSecondVariance", Mode.RADIUS),
    /** The side of the square at birth, in points. */
    START_SIZE("startParticleSize", Kind.NUMBER, Mode.BOTH, 0, Double.POSITIVE_INFINITY),
    /** How far {@link #START_SIZE} varies either way. */
    START_SIZE_VARIANCE("startParticleSizeVariance", Mode.BOTH),
    /** The side of the square at death, or -1 to keep the first. */
    FINISH_SIZE("finishParticleSize", Kind.NUMBER, Mode.BOTH, -1, Double.POSITIVE_INFINITY),
    /** How far {@link #FINISH_SIZE} varies either way. */
    FINISH_SIZE_VARIANCE("finishParticleSizeVariance", Mode.BOTH),
    /** Degrees clockwise at birth. */
    START_ROTATION("rotationStart", Mode.BOTH),
    /** How far {@link #START_ROTATION} varies either way. */
    START_ROTATION_VARIANCE("rotationStartVariance", Mode.BOTH),
    /** Degrees clockwise at death. */
    FINISH_ROTATION("rotationEnd", Mode.BOTH),
    /** How far {@link #FINISH_ROTATION} varies either way. */
    FINISH_ROTATION_VARIANCE("rotationEndVariance", Mode.BOTH),
    /** Red at birth, from 0 to 1, as is every channel. */
    START_RED("startColorRed", Kind.NUMBER, Mode.BOTH, 0, 1),
    /** How far {@link #START_RED} varies either way. */
    START_RED_VARIANCE("startColorVarianceRed", Kind.NUMBER, Mode.BOTH, -1, 1),
    /** Green at birth. */
    START_GREEN("startColorGreen", Kind.NUMBER, Mode.BOTH, 0, 1),
    /** How far {@link #START_GREEN} varies either way. */
    START_GREEN_VARIANCE("startColorVarianceGreen", Kind.NUMBER, Mode.BOTH, -1, 1),
    /** Blue at birth. */
    START_BLUE("startColorBlue", Kind.NUMBER, Mode.BOTH, 0, 1),
    /** How far {@link #START_BLUE} varies either way. */
    START_BLUE_VARIANCE("startColorVarianceBlue", Kind.NUMBER, Mode.BOTH, -1, 1),
    /** Alpha at birth. */
    START_ALPHA("startColorAlpha", Kind.NUMBER, Mode.BOTH, 0, 1),
    /** How far {@link #START_ALPHA} varies either way. */
    START_ALPHA_VARIANCE("startColorVarianceAlpha", Kind.NUMBER, Mode.BOTH, -1, 1),
    /** Red at death. */
    FINISH_RED("finishColorRed", Kind.NUMBER, Mode.BOTH, 0, 1),
    /** How far {@link #FINISH_RED} varies either way. */
    FINISH_RED_VARIANCE("finishColorVarianceRed", Kind.NUMBER, Mode.BOTH, -1, 1),
    /** Green at death. */
    FINISH_GREEN("finishColorGreen", Kind.NUMBER, Mode.BOTH, 0, 1),
    /** How far {@link #FINISH_GREEN} varies either way. */
    FINISH_GREEN_VARIANCE("finishColorVarianceGreen", Kind.NUMBER, Mode.BOTH, -1, 1),
    /** Blue at death. */
    FINISH_BLUE("finishColorBlue", Kind.NUMBER, Mode.BOTH, 0, 1),
    /** How far {@link #FINISH_BLUE} varies either way. */
    FINISH_BLUE_VARIANCE("finishColorVarianceBlue", Kind.NUMBER, Mode.BOTH, -1, 1),
    /** Alpha at death. */
    FINISH_ALPHA("finishColorAlpha", Kind.NUMBER, Mode.BOTH, 0, 1),
    /** How far {@link #FINISH_ALPHA} varies either way. */
    FINISH_ALPHA_VARIANCE("finishColorVarianceAlpha", Kind.NUMBER, Mode.BOTH, -1, 1),
    /** OpenGL's factor for the particle. */
    BLEND_SOURCE("blendFuncSource", Kind.WHOLE, Mode.BOTH, 0, 776),
    /** OpenGL's factor for what is behind it. */
    BLEND_DESTINATION("blendFuncDestination", Kind.WHOLE, Mode.BOTH, 0, 776),
    /** Multiplies the motion: both axes in gravity mode, y in radius mode. It is 1 if missing. */
    Y_FLIPPED("yCoordFlipped", Kind.WHOLE, Mode.BOTH, -1, 1),
    /** The texture's file, which is tried first. */
    TEXTURE_FILE("textureFileName", Kind.TEXT, Mode.BOTH, 0, 0),
    /** An embedded texture: a picture, packed by gzip or zlib, in base64. */
    TEXTURE_DATA("textureImageData", Kind.TEXT, Mode.BOTH, 0, 0),
    /** Unless it is empty, the two radii and the degrees a second are read as whole numbers. */
    CONFIG_NAME("configName", Kind.TEXT, Mode.BOTH, 0, 0);

    /** What a key holds. */
    public enum Kind {
        /** A float. */
        NUMBER,
        /** A whole number. */
        WHOLE,
        /** True or false. */
        FLAG,
        /** A string. */
        TEXT
    }

    /** The emitter type in which a key counts. */
    public enum Mode {
        /** Either type. */
        BOTH,
        /** Type 0, in which particles fly. */
        GRAVITY,
        /** Type 1, in which particles circle. */
        RADIUS
    }

    private final String plistName;
    private final Kind kind;
    private final Mode mode;
    private final double min;
    private final double max;

    /** A number without limits. */
    EffectKey(String plistName, Mode mode) {
        this(plistName, Kind.NUMBER, mode, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    EffectKey(String plistName, Kind kind, Mode mode, double min, double max) {
        this.plistName = plistName;
        this.kind = kind;
        this.mode = mode;
        this.min = min;
        this.max = max;
    }

    /** Returns the key as a plist spells it. */
    public String getPlistName() {
        return plistName;
    }

    /** Returns what the key holds. */
    public Kind getKind() {
        return kind;
    }

    /** Returns the emitter type in which the key counts. */
    public Mode getMode() {
        return mode;
    }

    /** Returns the least value that a form should offer, which may be infinite. A file may hold less. */
    public double getMin() {
        return min;
    }

    /** Returns the greatest value that a form should offer, which may be infinite. A file may hold more. */
    public double getMax() {
        return max;
    }

    /** Returns the key that says how far this one's value varies, if there is one. */
    public Optional<EffectKey> getVariance() {
        return Arrays.stream(values())
                .filter(key -> key.name().equals(name() + "_VARIANCE"))
                .findFirst();
    }

    /** Returns whether this is the {@linkplain #getVariance variance} of another key. */
    public boolean isVariance() {
        return name().endsWith("_VARIANCE");
    }
}
