package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.values.ActionObject;
import java.util.List;

/**
 * A function of Kinora's own code that builds a motion.
 *
 * @param function has the motion's name and parameters
 * @param arguments the names of all that the function takes, in order
 */
public record FunctionMotion(FunctionAnimation function, List<String> arguments, ActionObject action) {}
