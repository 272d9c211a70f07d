package dev.reprise.browser;

import dev.reprise.element.Words;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Playwright's errors run to many lines, and their call log repeats what was typed. */
public final class BrowserError {
    private static final Pattern MESSAGE = Pattern.compile("message='(?:Error: )?([^\\n]*)");

    private BrowserError() {}

    /** The first line of the cause, and nothing of the log. */
    public static String summary(RuntimeException error) {
        String text = String.valueOf(error.getMessage());
        Matcher message = MESSAGE.matcher(text);
        return Words.oneLine(
                        message.find()
                                ? message.group(1)
                                : text.lines().findFirst().orElse(""))
                .strip();
    }
}
