package dev.reprise.element;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The kinds of overlay that stand between a person and a page without being part of any task. */
public enum Overlay {
    COOKIES(
            "cookie notice",
            "\\bcookies?\\b|çerez|\\bgdpr\\b|tracking technolog|we value your privacy|your privacy choices|куки|クッキー"),
    PROMOTION(
            "promotion",
            "newsletter|mailing list|\\d+ ?% (off|discount|rabatt|de réduction|de descuento|indirim)|(special|limited[- ]time|exclusive) (offer|deal)|(flash|summer|winter|spring|autumn|holiday|big) sale"
                    + "|free shipping|start (a |your )?free trial|upgrade to (pro|premium|plus)\\b|black friday|(get|download|try) (our|the) (new |mobile )*app|what['’]s new|take (a|the|our) (\\w+ )?(tour|survey)|(subscribe|sign up) (now|today|to our|for our|and)|stay (up to date|in the loop)|don['’]t miss");

    /** Whatever else it says, an overlay with these words is asking about the person's data or money. */
    private static final Pattern SERIOUS = words(
            "\\b(unsaved|are you sure|delete|permanent|irreversibl|cannot be undone|overwrite|will be (charged|lost|sent)|limit (reached|exceeded)|password|expired?\\b|error|failed|terms (of|and)\\b.*\\b(changed|updated))");

    private static final Pattern REJECTS = words(
            "^(reject|decline|deny|refuse|disagree|i (do not|don['’]t) (agree|accept)|do not (accept|consent)|(use |allow |accept )?(only )?(strictly )?(necessary|essential|required)|continue without"
                    + "|no,? thanks?|no,? thank you|not now|(maybe |remind me )?later|not interested|skip|(alle )?ablehnen|nur (notwendige|erforderliche)|nein,? danke|(tout )?refuser|continuer sans|non,? merci|rechazar|no,? gracias|rifiuta|rejeitar|recusar|(alles )?weigeren|(tümünü )?reddet|отклонить)(\\b.*)?$");
    private static final Pattern CLOSES = words(
            "^([×✕✖✗x╳]|(close|dismiss|schlie(ß|ss)en|fermer|cerrar|chiudi|fechar|sluiten|kapat|закрыть)( (this )?(dialog|banner|popup|pop-up|modal|window|message|notice|offer|overlay|promotion))?|閉じる|关闭)$");
    private static final Pattern ACCEPTS = words(
            "^(accept|allow|agree|i (agree|accept|understand)|ok(ay)?|got it|(alle )?akzeptieren|zustimmen|(tout )?accepter|aceptar|accetta|aceitar|(tümünü )?kabul et)(\\b.*)?$");
    private static final Pattern TWO_FACED = words("\\b(and|&) (accept|agree|subscribe|pay|buy|delete)");
    /** A notice says little. A longer text is a page of the app that happens to mention one of the words. */
    private static final int MAX_TEXT = 1_500;

    private final String noun;
    private final String wording;

    Overlay(String noun, String wording) {
        this.noun = noun;
        this.wording = wording;
    }

    private static Pattern words(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
    }

    /** The kind of overlay that has this text, if it is known for certain. */
    public static Optional<Overlay> saying(String text) {
        if (text.length() > MAX_TEXT || SERIOUS.matcher(text).find()) {
            return Optional.empty();
        }
        return Arrays.stream(values())
                .filter(kind -> words(kind.wording).matcher(text).find())
                .findFirst();
    }

    /** Which of its controls gets rid of it without agreeing to anything: one that rejects, or else one that closes. */
    public static OptionalInt wayOut(List<Fingerprint> controls) {
        return IntStream.concat(
                        IntStream.range(0, controls.size()).filter(index -> says(REJECTS, controls.get(index))),
                        IntStream.range(0, controls.size()).filter(index -> closes(controls.get(index))))
                .findFirst();
    }

    /** Whether pressing the control merely answers the overlay, one way or the other. */
    public boolean isAnsweredBy(Fingerprint control) {
        return says(REJECTS, control) || closes(control) || (this == COOKIES && says(ACCEPTS, control));
    }

    private static boolean says(Pattern wording, Fingerprint control) {
        return control.caption()
                .filter(caption -> wording.matcher(caption).matches()
                        && !TWO_FACED.matcher(caption).find())
                .isPresent();
    }

    private static boolean closes(Fingerprint control) {
        return says(CLOSES, control)
                || (control.caption().isEmpty()
                        && control.classes().stream()
                                .anyMatch(name -> name.matches("(?i)(.*[-_])?(close|dismiss)([-_].*)?")));
    }

    public String noun() {
        return noun;
    }
}
