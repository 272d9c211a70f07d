package dev.reprise.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.testing.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("headless")
final class DriverIT {
    @AutoClose
    private final Playwright playwright = Driver.forRecording().playwright();

    /** Handles stand in for requests, which are kept by the same rule and take longer to make. */
    @Test
    void aRecordingKeepsOnlyTheLastTwoThousandObjectsOfAKind() {
        Page page = playwright
                .chromium()
                .launch(new LaunchOptions()
                        .setExecutablePath(Chromium.executable())
                        .setArgs(Chromium.QUIET_FLAGS))
                .newPage();
        JSHandle oldest = page.evaluateHandle("({})");
        JSHandle objects = page.evaluateHandle("Array.from({ length: 1100 }, (_, index) => ({ index }))");
        objects.getProperties();
        Map<String, JSHandle> newer = objects.getProperties();

        assertThat(newer.get("1099").evaluate("object => object.index")).isEqualTo(1099);
        assertThatThrownBy(oldest::jsonValue).hasMessageMatching("(?s).*(collected|closed).*");
    }

    @Test
    void aBrowserWrapperMayRunOnNode(@TempDir Path folder) throws IOException {
        Path script = Files.writeString(folder.resolve("wrapper.js"), "console.error('The wrapper ran.')");
        Path wrapper = Files.writeString(
                folder.resolve("wrapper"), "#!/bin/sh\nexec '%s' '%s'\n".formatted(Driver.node(), script));
        Files.setPosixFilePermissions(wrapper, PosixFilePermissions.fromString("rwx------"));

        assertThatThrownBy(() -> playwright.chromium().launch(new LaunchOptions().setExecutablePath(wrapper)))
                .isInstanceOf(PlaywrightException.class)
                .hasMessageContaining("The wrapper ran.");
    }
}
