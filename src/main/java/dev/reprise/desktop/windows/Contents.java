package dev.reprise.desktop.windows;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Notice;
import java.util.Optional;

/** Makes a {@link Content} of what Windows gives, and tells what was inserted between two of them. */
final class Contents {
    static final int LONGEST = 100_000;

    private Contents() {}

    static String withPlainLineEnds(String text) {
        return text.replaceAll("\r\n?", "\n");
    }

    /** A text whose caret is unknown. */
    static Content of(String text) {
        boolean whole = text.length() <= LONGEST;
        return new Content(withPlainLineEnds(whole ? text : text.substring(0, LONGEST)), whole, -1, "");
    }

    /** The selection is given in offsets of the text as it is, and may be out of date. */
    static Content of(String text, int selectionStart, int selectionEnd) {
        int caret = Math.max(0, Math.min(selectionEnd, text.length()));
        boolean whole = text.length() <= LONGEST;
        int from = whole ? 0 : Math.max(0, caret - LONGEST / 2);
        int to = whole ? text.length() : Math.min(text.length(), caret + LONGEST / 2);
        String before = withPlainLineEnds(text.substring(from, caret));
        String selected = text.substring(Math.max(from, Math.min(selectionStart, caret)), caret);
        return new Content(
                before + withPlainLineEnds(text.substring(caret, to)),
                whole,
                before.length(),
                withPlainLineEnds(selected));
    }

    /**
     * The one edit that leads from a content to the next, if they differ. Typing replaces the selection and ends at the
     * caret, which settles what the texts alone leave open.
     */
    static Optional<Notice> edit(Node.Handle field, Content before, Content after) {
        String old = before.text();
        String now = after.text();
        if (old.equals(now)) {
            return Optional.empty();
        }
        int tail = after.caret() < 0 || !old.endsWith(now.substring(after.caret())) ? 0 : now.length() - after.caret();
        int untouched = before.caret() < 0
                ? old.length()
                : before.caret() - before.selected().length();
        int start = 0;
        while (start < Math.min(untouched, Math.min(old.length(), now.length()) - tail)
                && old.charAt(start) == now.charAt(start)) {
            start++;
        }
        while (after.caret() < 0
                && start + tail < Math.min(old.length(), now.length())
                && old.charAt(old.length() - 1 - tail) == now.charAt(now.length() - 1 - tail)) {
            tail++;
        }
        if (start > 0 && Character.isHighSurrogate(now.charAt(start - 1))) {
            start--;
        }
        return Optional.of(Notice.edit(field, now.substring(start, now.length() - tail)));
    }
}
