package dev.reprise.control;

import static dev.reprise.control.SystemTheme.Platform.LINUX;
import static dev.reprise.control.SystemTheme.Platform.MAC;
import static dev.reprise.control.SystemTheme.Platform.WINDOWS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The answers of defaults, reg and gsettings are stand-ins. */
final class SystemThemeTest {
    @Test
    void eachSystemsOwnSettingDecides() {
        assertThat(answering("AppleInterfaceStyle", "Dark\n").isDarkOn(MAC)).isTrue();
        assertThat(windows("0x0").isDarkOn(WINDOWS)).isTrue();
        assertThat(windows("0x1").isDarkOn(WINDOWS)).isFalse();
        assertThat(answering("color-scheme", "'prefer-dark'\n").isDarkOn(LINUX)).isTrue();
        assertThat(answering("gtk-theme", "'Yaru-dark'\n").isDarkOn(LINUX)).isTrue();
    }

    @Test
    void aSystemThatDoesNotSayIsLight() {
        assertThat(SystemTheme.Platform.values()).noneMatch(theme(Map.of(), Map.of())::isDarkOn);
    }

    @Test
    void variablesOutrankTheSystem() {
        Map<String, String> dark = Map.of("color-scheme", "'prefer-dark'");

        assertThat(theme(Map.of("REPRISE_THEME", "Light"), dark).isDarkOn(LINUX))
                .isFalse();
        assertThat(theme(Map.of("REPRISE_THEME", "auto"), dark).isDarkOn(LINUX)).isTrue();
        assertThat(theme(Map.of("REPRISE_THEME", "dark"), Map.of()).isDarkOn(MAC))
                .isTrue();
        assertThat(theme(Map.of("GTK_THEME", "Adwaita:dark"), Map.of()).isDarkOn(LINUX))
                .isTrue();
    }

    @Test
    @Timeout(20)
    @DisabledOnOs(OS.WINDOWS)
    void aMissingOrSlowCommandGivesNoAnswer() {
        assertThat(SystemTheme.run(List.of("reprise-no-such-command"))).isEmpty();
        assertThat(SystemTheme.run(List.of("sleep", "60"))).isEmpty();
    }

    private static SystemTheme windows(String value) {
        return answering("AppsUseLightTheme", "\r\n    AppsUseLightTheme    REG_DWORD    " + value + "\r\n\r\n");
    }

    private static SystemTheme answering(String setting, String answer) {
        return theme(Map.of(), Map.of(setting, answer));
    }

    private static SystemTheme theme(Map<String, String> variables, Map<String, String> settings) {
        return new SystemTheme(
                name -> Optional.ofNullable(variables.get(name)),
                command -> settings.getOrDefault(command.get(command.size() - 1), ""));
    }
}
