package dev.reprise.app;

import dev.reprise.privacy.PrivacyRules;
import dev.reprise.store.Home;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Which privacy rules apply. */
final class Privacy {
    private Privacy() {}

    static PrivacyRules rules(Home home, @Nullable Path chosen) {
        if (chosen != null) {
            return PrivacyRules.read(chosen);
        }
        return Files.exists(home.privacyFile()) ? PrivacyRules.read(home.privacyFile()) : PrivacyRules.defaults();
    }
}
