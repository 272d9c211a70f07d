package dev.reprise.testing;

import static dev.reprise.testing.Patience.await;

import java.nio.file.Path;
import java.time.Duration;

/** The GTK dialog in which Chrome asks for a file. */
final class FileChooser {
    private static final String TITLE = "Open File";

    private final Display display;
    private final Keyboard keyboard;

    FileChooser(Display display, Keyboard keyboard) {
        this.display = display;
        this.keyboard = keyboard;
    }

    void choose(Path file) {
        display.xdotool("windowactivate", "--sync", display.window(TITLE).id(), "sleep", 0.3);
        keyboard.press("ctrl+l");
        keyboard.type(file.toAbsolutePath().toString());
        // Return picks nothing here, and the first click may only close the list of completions.
        await("the file chooser to close")
                .pollDelay(Duration.ofMillis(300))
                .pollInterval(Duration.ofMillis(700))
                .until(() -> display.findWindow(TITLE)
                        .map(window -> {
                            display.click(window, window.width() - 50, window.height() - 24);
                            return false;
                        })
                        .orElse(true));
    }
}
