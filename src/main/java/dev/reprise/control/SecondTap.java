package dev.reprise.control;

/** Confirms an act by a second, deliberate tap. Times are in milliseconds. */
final class SecondTap {
    static final long DOUBLE_CLICK = 500;
    static final long PATIENCE = 4000;

    private boolean tapped;
    private long lastTap;

    /** Whether this tap confirms. However long a burst of quick clicks is, it counts as one tap. */
    boolean confirms(long now) {
        boolean confirmed = isWaiting(now) && now - lastTap >= DOUBLE_CLICK;
        tapped = !confirmed;
        lastTap = now;
        return confirmed;
    }

    boolean isWaiting(long now) {
        return tapped && now - lastTap <= PATIENCE;
    }

    void forget() {
        tapped = false;
    }
}
