package dev.reprise.generate.java;

import static java.util.Objects.requireNonNull;

/** Why a part of a step cannot be written. Whoever knows which step it is turns this into a problem. */
final class Unscriptable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unscriptable(String reason) {
        super(reason);
    }

    String reason() {
        return requireNonNull(getMessage());
    }
}
