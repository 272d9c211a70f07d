package dev.reprise.privacy;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** API keys, JWTs and private keys, by their shape. Each pattern takes all it can and never backs up, to stay linear. */
final class Credentials {
    private static final String START = "(?<![A-Za-z0-9])";
    private static final String KEY_PREFIX = """
            sk-|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|AIza|ya29\\.|GOCSPX-
            npm_|pypi-|hf_|gsk_|xai-|SG\\.[\\w-]{16,32}\\.|shp(?:at|ca|ss)_|do[por]_v1_|sq0(?:atp|csp)-|lin_api_|ATATT
            hvs\\.|AGE-SECRET-KEY-""".replace('\n', '|');
    private static final Pattern API_KEY = Pattern.compile(START + "(?:" + KEY_PREFIX + ")([\\w-]{16,}+)");
    private static final Pattern AUTHORIZATION = Pattern.compile("(?:\\bBearer|: Basic) ([\\w.~+/-]{16,}+=*+)");
    private static final Pattern AWS_KEY = Pattern.compile(START + "A[KS]IA[A-Z0-9]{16}(?![A-Za-z0-9])");
    private static final Pattern WEBHOOK =
            Pattern.compile("(?:hooks\\.slack\\.com/services|discord\\.com/api/webhooks)/([\\w/-]{20,}+)");
    private static final Pattern JWT = Pattern.compile(START + "eyJ[\\w-]{8,}+((?:\\.[\\w-]++){1,4}+)?+");
    private static final Pattern KEY_BEGIN = Pattern.compile("-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----");
    private static final Pattern KEY_END = Pattern.compile("-----END [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----");
    private static final Pattern UNFINISHED = Pattern.compile(
            START + "(?:" + KEY_PREFIX + "|SG\\.|A[KS]IA|eyJ|Bearer |-----BEGIN [A-Z0-9 ]{0,50}+)[\\w.~+/=-]*+");
    private static final Pattern LONG_RUN = Pattern.compile("[A-Za-z0-9]{16}");
    private static final Pattern LONGER_THAN_A_WORD = Pattern.compile("[A-Za-z0-9]{20}");

    private Credentials() {}

    static void find(String text, Marks marks) {
        for (Matcher key = API_KEY.matcher(text); key.find(); ) {
            if (looksRandom(key.group(1))) {
                marks.hide(key.start(), key.end());
            }
        }
        for (Matcher header = AUTHORIZATION.matcher(text); header.find(); ) {
            if (looksRandom(header.group(1))) {
                marks.hide(header.start(1), header.end());
            }
        }
        for (Matcher key = AWS_KEY.matcher(text); key.find(); ) {
            marks.hide(key.start(), key.end());
        }
        for (Matcher hook = WEBHOOK.matcher(text); hook.find(); ) {
            marks.hide(hook.start(1), hook.end());
        }
        for (Matcher token = JWT.matcher(text); token.find(); ) {
            if (token.group(1) != null) {
                marks.hide(token.start(), token.end());
            }
        }
        findPrivateKeys(text, marks);
    }

    /** Tells a key from a slug such as sk-learn-for-beginners-2024. */
    private static boolean looksRandom(String body) {
        boolean mixed = body.chars().anyMatch(Character::isDigit)
                && (body.chars().anyMatch(Character::isUpperCase)
                        || LONG_RUN.matcher(body).find());
        return mixed || LONGER_THAN_A_WORD.matcher(body).find();
    }

    private static void findPrivateKeys(String text, Marks marks) {
        Matcher begin = KEY_BEGIN.matcher(text);
        Matcher end = KEY_END.matcher(text);
        int from = 0;
        while (begin.find(from)) {
            from = end.find(begin.end()) ? end.end() : text.length();
            marks.hide(begin.start(), from);
        }
    }

    /** Finds what could still become a credential at the end of the text. */
    static void findBeginning(String text, Marks marks) {
        for (Matcher start = UNFINISHED.matcher(text); start.find(); ) {
            if (start.end() == text.length()) {
                marks.hide(start.start(), start.end());
            }
        }
    }
}
