package dev.reprise.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class SecretWordsTest {
    @Test
    void aSecretIsKnownByItsNameInManyLanguages() {
        assertThat(FieldNames.SECRET)
                .filteredOn(name -> !SecretWords.namesSecret(name))
                .isEmpty();
    }

    @Test
    void aNameThatOnlyResemblesOneIsNoSecret() {
        assertThat(FieldNames.ORDINARY).filteredOn(SecretWords::namesSecret).isEmpty();
    }
}
