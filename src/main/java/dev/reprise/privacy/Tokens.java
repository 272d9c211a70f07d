package dev.reprise.privacy;

/** Where words and numbers begin and end. A place outside the text holds nothing. */
final class Tokens {
    /** From here on come the scripts that are written without spaces. */
    private static final char FIRST_IDEOGRAPH = '\u2E80';

    private Tokens() {}

    static boolean wordAt(String text, int at) {
        return at >= 0
                && at < text.length()
                && text.charAt(at) < FIRST_IDEOGRAPH
                && Character.isLetterOrDigit(text.charAt(at));
    }

    static boolean digitAt(String text, int at) {
        return at >= 0 && at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    static boolean oneOfAt(String characters, String text, int at) {
        return at >= 0 && at < text.length() && characters.indexOf(text.charAt(at)) >= 0;
    }

    /** Whether it is a space or a dash, such as stands between the groups of a long number. */
    static boolean separatorAt(String text, int at) {
        return oneOfAt(" -\u00A0\u2009\u202F\u2011\u2013", text, at);
    }
}
