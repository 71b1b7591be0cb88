package dev.kinora.internal.json;

/** The names of the members that give a file its structure. The others are the names of {@link Field}s. */
public final class Members {
    public static final String SCHEMA = "$schema";
    public static final String VERSION = "kinora";
    public static final String STAGE = "stage";
    public static final String NODES = "nodes";
    public static final String CHILDREN = "children";
    public static final String TARGETS = "targets";
    public static final String REST = "rest";
    public static final String START = "start";
    public static final String ANIMATIONS = "animations";
    public static final String MOTIONS = "motions";
    public static final String ARGUMENTS = "arguments";
    public static final String PARAMETERS = "parameters";
    public static final String TRACKS = "tracks";
    public static final String TYPE = "type";

    private Members() {}
}
