package dev.reprise.replay;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** Thrown where a step cannot be done for certain. Its text may quote the page, and is redacted before it is shown. */
public final class Doubt extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Reason reason;
    private final transient List<NearMiss> nearMisses;

    /** Something on the page that came close, and why it was not taken. */
    public record NearMiss(String element, String whyNot) {}

    public Doubt(Reason reason, String message) {
        this(reason, message, List.of());
    }

    public Doubt(Reason reason, String message, List<NearMiss> nearMisses) {
        super(message, null, false, false);
        this.reason = reason;
        this.nearMisses = nearMisses;
    }

    public Reason reason() {
        return reason;
    }

    public List<NearMiss> nearMisses() {
        return nearMisses;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
