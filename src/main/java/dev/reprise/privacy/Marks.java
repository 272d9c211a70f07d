package dev.reprise.privacy;

/** Takes the stretches of a text that must be hidden. They may overlap and come in any order. */
interface Marks {
    /** From {@code start} up to, and without, {@code end}. */
    void hide(int start, int end);
}
