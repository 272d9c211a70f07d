package dev.reprise.desktop;

/** The means to act on the desktop. One thread uses them. They check nothing: replay decides when to act. */
public interface Hands extends AutoCloseable {
    Keyboard keyboard();

    Mouse mouse();

    WindowControl windows();

    Controls controls();

    CrashWatch crashWatch();

    /** Releases the keys that are down, whoever pressed them, and says whether every modifier and button is up now. */
    boolean letGo();

    /** Puts back whatever was changed in order to type. */
    @Override
    void close();
}
