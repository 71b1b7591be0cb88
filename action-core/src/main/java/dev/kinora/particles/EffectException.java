package dev.kinora.particles;

import java.io.IOException;

/** Says why some bytes are no particle effect. */
public final class EffectException extends IOException {
    private static final long serialVersionUID = 1;

    /** The kind of fault. */
    public enum Reason {
        /** The XML is not well formed. The detail is the parser's message. */
        BAD_XML("the XML is damaged: %s"),
        /** The XML is no property list with a dictionary at its top. The detail is the tag that is out of place. */
        BAD_TAG("<%s> does not belong here in a property list"),
        /** A key has no value. The detail is the key. */
        NO_VALUE("the key \"%s\" has no value"),
        /** The file is a binary property list, which the engine reads only on Apple's systems. */
        BINARY("this is a binary property list; save it as XML"),
        /** The property list has none of an effect's keys. */
        NO_EFFECT("this property list is no particle effect"),
        /** The file is too large. The detail is the limit in megabytes. */
        TOO_LARGE("the file is larger than the limit of %s MB"),
        /** The embedded texture cannot be unpacked. */
        BAD_TEXTURE("textureImageData is not gzip or zlib data in base64"),
        /** The embedded texture is too large. The detail is the limit in megabytes. */
        TEXTURE_TOO_LARGE("textureImageData unpacks to more than the limit of %s MB");

        private final String pattern;

        Reason(String pattern) {
            this.pattern = pattern;
        }
    }

    private final Reason reason;
    private final String detail;
    private final int line;

    EffectException(Reason reason, String name, int line, String detail) {
        super(name + (line > 0 ? ":" + line : "") + ": " + reason.pattern.replace("%s", detail));
        this.reason = reason;
        this.detail = detail;
        this.line = Math.max(line, 0);
    }

    /** Returns the kind of fault. */
    public Reason getReason() {
        return reason;
    }

    /** Returns what the reason is about, or the empty string. */
    public String getDetail() {
        return detail;
    }

    /** Returns the line of the fault, from 1, or 0 if it lies in no one line. */
    public int getLine() {
        return line;
    }
}
