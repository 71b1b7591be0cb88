package dev.kinora.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Collects what the library logs during a test. */
public final class Warnings extends Handler implements BeforeEachCallback, AfterEachCallback {
    public final List<String> logged = new ArrayList<>();

    private final Logger library = Logger.getLogger("dev.kinora");

    @Override
    public void beforeEach(ExtensionContext context) {
        library.addHandler(this);
        library.setUseParentHandlers(false);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        library.removeHandler(this);
        library.setUseParentHandlers(true);
    }

    @Override
    public void publish(LogRecord entry) {
        logged.add(entry.getMessage());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
