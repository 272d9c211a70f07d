package dev.reprise.cli;

/** A command that does something. */
interface Subcommand {
    /** Gives the exit code, or throws a {@link Problem}. */
    int run(Invocation call);
}
