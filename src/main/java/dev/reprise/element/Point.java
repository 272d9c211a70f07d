package dev.reprise.element;

/** CSS pixels from the top left corner of an element. */
public record Point(int x, int y) {}
