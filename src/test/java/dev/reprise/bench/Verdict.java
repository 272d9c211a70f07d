package dev.reprise.bench;

/** How a played task ended, judged by the app's own state. */
public enum Verdict {
    RIGHT,
    /** A needless stop. */
    STOPPED,
    /** A wrong write, or a false success. */
    WRONG
}
