package dev.reprise.element;

/** How a field takes its text. */
public enum Entry {
    /** The whole value can be set at once. */
    WHOLE,
    /** It formats or suggests as keys arrive, so it is emptied and then typed into. */
    KEYS,
    /** An editor, which keeps its own model: the text is typed at the caret, and what is there stays. */
    CARET
}
