package dev.reprise.privacy;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of an address that sign someone in. A relative address counts too. */
final class UrlSecrets {
    private static final Pattern AUTHORITY = Pattern.compile("://([^/?#\\s\"<>]++)");
    private static final Pattern PARAMETER = Pattern.compile("[?&#]([\\w.\\[\\]-]{1,64}+)=|;((?i)jsessionid)=");
    private static final Pattern ALWAYS_SECRET =
            Pattern.compile("(?:.*[_.-])?(?:sig|signature|hmac|auth|authorization|jwt|assertion|verifier)"
                    + "|sid|.*sess(?:ion)?[_-]?id|saml(?:response|request|art)|oobcode");

    /** These also name countries, coupons and tickets, whose values are short. */
    private static final Pattern SECRET_WHEN_LONG = Pattern.compile("code|key|ticket|session|nonce");

    private static final int LONG_VALUE = 10;

    private UrlSecrets() {}

    static void find(String text, Marks marks) {
        for (Matcher authority = AUTHORITY.matcher(text); authority.find(); ) {
            int at = authority.group(1).lastIndexOf('@');
            if (authority.group(1).lastIndexOf(':', at) >= 0) {
                marks.hide(authority.start(1), authority.start(1) + at);
            }
        }
        boolean oauth = text.contains("&state=") || text.contains("?state=");
        Matcher parameter = PARAMETER.matcher(text);
        int from = 0;
        while (parameter.find(from)) {
            from = parameter.end();
            boolean inPath = parameter.group(1) == null;
            String name = parameter.group(inPath ? 2 : 1);
            String lower = name.toLowerCase(Locale.ROOT);
            boolean secret = ALWAYS_SECRET.matcher(lower).matches()
                    || (oauth && lower.equals("code"))
                    || SecretWords.namesSecret(name);
            if (secret || SECRET_WHEN_LONG.matcher(lower).matches()) {
                int end = endOfValue(text, from, inPath);
                if (secret || end - from >= LONG_VALUE) {
                    marks.hide(from, end);
                    from = end;
                }
            }
        }
    }

    private static int endOfValue(String text, int start, boolean inPath) {
        String stops = inPath ? "&#\"<> \t\r\n?;/" : "&#\"<> \t\r\n";
        int end = start;
        while (end < text.length() && !Tokens.oneOfAt(stops, text, end) && !closesQuotation(text, end)) {
            end++;
        }
        return end;
    }

    /** As in url('...'). A value may hold these characters too, so what follows decides. */
    private static boolean closesQuotation(String text, int at) {
        return Tokens.oneOfAt("')", text, at) && (at + 1 == text.length() || Tokens.oneOfAt(" \n;,})]", text, at + 1));
    }

    /** Finds user:password at the end of the text, before its @ has been typed. */
    static void findBeginning(String text, Marks marks) {
        for (Matcher authority = AUTHORITY.matcher(text); authority.find(); ) {
            if (authority.end() == text.length() && authority.group(1).contains(":")) {
                marks.hide(authority.start(1), authority.end());
            }
        }
    }
}
