package dev.reprise.desktop.mac;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.desktop.Desktop;
import dev.reprise.desktop.Permission;
import dev.reprise.desktop.Window;
import dev.reprise.desktop.mac.StandIn.Switch;
import dev.reprise.problem.Problem;
import dev.reprise.testing.Patience;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** On the stand-in, which is built for Linux. */
@EnabledOnOs(OS.LINUX)
@Tag("tools")
final class MacPermissionsTest {
    @AutoClose
    private final StandInMac mac = new StandInMac();

    @ParameterizedTest
    @EnumSource(names = {"ACCESSIBILITY", "INPUT_MONITORING", "SCREEN_RECORDING"})
    void eachGrantIsReportedByItselfForTheAppThatStartedUs(Switch withheld) {
        withheld.set(false);

        List<Permission> permissions = mac.platform.permissions();

        assertThat(permissions)
                .extracting(Permission::grantTo)
                .containsOnly("Visual Studio Code")
                .hasSize(3);
        assertThat(permissions)
                .filteredOn(permission -> !permission.granted())
                .singleElement()
                .satisfies(missing -> {
                    assertThat(missing.name()).isEqualToIgnoringCase(withheld.name());
                    assertThat(missing.required()).isEqualTo(withheld != Switch.SCREEN_RECORDING);
                    assertThat(missing.remedy()).startsWith("Switch on Visual Studio Code in System Settings");
                });
        assertThat(mac.happened).isEmpty();
    }

    @Test
    void aRequestPromptsForWhatIsMissingAndOpensTheFirstOnesPane() {
        mac.platform.requestPermissions();
        assertThat(mac.happened).isEmpty();

        Switch.INPUT_MONITORING.set(false);
        Switch.SCREEN_RECORDING.set(false);
        mac.platform.requestPermissions();
        Switch.ACCESSIBILITY.set(false);
        Switch.INPUT_MONITORING.set(true);
        Switch.SCREEN_RECORDING.set(true);
        mac.platform.requestPermissions();

        String settings = "open x-apple.systempreferences:com.apple.preference.security?Privacy_";
        assertThat(mac.happened)
                .containsExactly(
                        "prompt INPUT_MONITORING",
                        "prompt SCREEN_RECORDING",
                        settings + "ListenEvent",
                        "prompt ACCESSIBILITY",
                        settings + "Accessibility");
    }

    @Test
    void withoutAccessibilityNothingStarts() {
        Switch.ACCESSIBILITY.set(false);

        assertThatThrownBy(mac.platform::connect)
                .isInstanceOf(Problem.class)
                .hasMessageContaining("not been allowed Accessibility");
    }

    @ParameterizedTest
    @EnumSource(names = {"INPUT_MONITORING", "TAP_LACKS_KEYS"})
    void aTapThatWouldSeeOnlyTheMouseIsRefused(Switch cause) {
        cause.set(cause == Switch.TAP_LACKS_KEYS);

        try (Desktop desktop = mac.platform.connect()) {
            assertThatThrownBy(desktop::observeInput)
                    .isInstanceOf(Problem.class)
                    .hasMessageContaining("not been allowed Input Monitoring");
        }
    }

    @Test
    void withoutScreenRecordingThereAreTitlesAndNoPictures() {
        new Ledger(mac);
        mac.withholdScreenRecording();

        try (Desktop desktop = mac.platform.connect()) {
            Patience.await("the title")
                    .until(() -> desktop.windows().now().active().map(Window::title), Optional.of("New entry")::equals);
            assertThat(desktop.screen().halfSize(desktop.screen().bounds())).isEmpty();
        }
        assertThat(mac.platform.permissions().get(2).detail()).endsWith("so there are no pictures.");
    }

    @Test
    void overSshThereIsNoDesktop() {
        Switch.NO_SESSION.set(true);

        assertThat(mac.platform.permissions())
                .singleElement()
                .satisfies(display -> assertThat(display.remedy()).contains("ssh"));
        assertThatThrownBy(mac.platform::connect).hasMessageContaining("no desktop");
    }
}
