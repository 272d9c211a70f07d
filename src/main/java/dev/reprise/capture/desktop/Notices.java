package dev.reprise.capture.desktop;

import dev.reprise.desktop.Node;
import dev.reprise.desktop.Notice;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** What apps have announced lately, by the time that it arrived. Any thread may add to it. */
final class Notices {
    private static final int KEPT = 30_000;

    /** Keys come a few at a time. A longer text is a document loading or a program printing, and is not held. */
    private static final int LONGEST_ECHO = 64;

    /** A notice. An echo that has vouched for one burst of typing is spent, and vouches for no other. */
    static final class Heard {
        final long time;
        final Node.Handle handle;
        final boolean focus;
        final String inserted;
        boolean spent;

        private Heard(long time, Notice notice) {
            this.time = time;
            handle = notice.handle();
            focus = notice instanceof Notice.Focused;
            inserted =
                    notice instanceof Notice.Inserted edit && edit.text().length() <= LONGEST_ECHO ? edit.text() : "";
        }
    }

    private final Deque<Heard> heard = new ArrayDeque<>();

    synchronized void add(long time, Notice notice) {
        heard.add(new Heard(time, notice));
        if (heard.size() > KEPT) {
            heard.remove();
        }
    }

    /** Oldest first. What came earlier is forgotten. */
    synchronized List<Heard> since(long time) {
        while (!heard.isEmpty() && heard.getFirst().time < time) {
            heard.remove();
        }
        return heard.stream().filter(notice -> !notice.spent).toList();
    }
}
