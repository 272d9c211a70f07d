package dev.reprise.generate;

/** A generated program, and the name that its file should have. */
public record Script(String fileName, String source) {}
