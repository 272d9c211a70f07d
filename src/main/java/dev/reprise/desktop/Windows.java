package dev.reprise.desktop;

/** The windows on the screen. A frozen app delays a look by nothing, or on a Mac by a moment. */
public interface Windows {
    WindowStack now();
}
