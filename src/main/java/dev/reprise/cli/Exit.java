package dev.reprise.cli;

/** The exit codes, which scripts and agents rely on. */
final class Exit {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int HALTED = 3;

    private Exit() {}
}
