package dev.reprise.element;

/** A rectangle in CSS pixels. */
public record Box(int x, int y, int width, int height) {}
