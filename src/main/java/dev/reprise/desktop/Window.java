package dev.reprise.desktop;

import dev.reprise.element.Box;
import dev.reprise.element.Point;

/**
 * A window as it was at one moment.
 *
 * @param app a name for its app that is the same in every run, in lower case
 * @param process the file name of its program
 * @param pid its process, or 0 if that is unknown
 * @param box its content
 * @param frame its content with the title bar and the border
 */
public record Window(long id, Kind kind, String app, String process, long pid, String title, Box box, Box frame) {
    public enum Kind {
        NORMAL,
        DIALOG,
        /** A menu or a list that another window has opened for a moment. */
        POPUP,
        /** A bar of menus that is outside its app's windows and always there, as on a Mac. */
        MENU_BAR,
        /** A tooltip or a dragged icon, which takes no input. */
        HINT
    }

    /** Whether it is a window in its own right, which a step can name: no menu, bar or hint. */
    public boolean standsAlone() {
        return kind == Kind.NORMAL || kind == Kind.DIALOG;
    }

    public boolean isTerminal() {
        return Terminals.include(app) || Terminals.include(process);
    }

    /** A point of the screen, measured from the corner of the content. */
    public Point within(Point onScreen) {
        return box.within(onScreen);
    }
}
