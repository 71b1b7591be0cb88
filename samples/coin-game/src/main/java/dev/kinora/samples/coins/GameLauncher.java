package dev.kinora.samples.coins;

import javafx.application.Application;

/** Java refuses to start a class that extends {@code Application} when JavaFX is on the class path. */
public final class GameLauncher {
    private GameLauncher() {}

    public static void main(String[] arguments) {
        Application.launch(GameWindow.class, arguments);
    }
}
