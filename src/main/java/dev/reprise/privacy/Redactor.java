package dev.reprise.privacy;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.reprise.element.Target;
import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.Place;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Takes secrets out of text and events. Any thread may call it, and its work is linear in the text. */
public final class Redactor {
    /** An address inside an address, or JSON inside an attribute, is escaped twice. */
    private static final int ESCAPE_DEPTH = 2;

    /** A mask makes new token boundaries, which may show another secret. A text that goes on doing so goes whole. */
    private static final int MOST_ROUNDS = 6;

    /** Fewer characters of a number say nothing about its owner, and are usually something else. */
    private static final int TELLING_PART = 9;

    private final PrivacyRules rules;
    private final KnownSecrets known = new KnownSecrets();

    /** Finds the secrets that need not be learned. */
    private final BiConsumer<String, Marks> recogniser;

    public Redactor(PrivacyRules rules) {
        this(rules, (text, marks) -> findByRules(rules, text, marks));
    }

    Redactor(PrivacyRules rules, BiConsumer<String, Marks> recogniser) {
        this.rules = rules;
        this.recogniser = recogniser;
    }

    /** One with the same rules, which has learned nothing. */
    public Redactor unlearned() {
        return new Redactor(rules, recogniser);
    }

    /** Hides this value from now on, wherever it shows. One or two characters cannot be told from other text. */
    public void learn(String secret) {
        known.learn(secret);
    }

    /** Learns a value that is still being typed into the field {@code slot}: it replaces its own beginning. */
    public void learn(String slot, String secret) {
        known.learn(slot, secret);
    }

    /** Grows with everything that is learned. While it stays the same, a text that was redacted needs no second look. */
    public long lessons() {
        return known.lessons();
    }

    /** The text with {@link Event#MASK} for each secret. Redacting it again changes nothing. */
    public String redact(String text) {
        return redact(text, secret -> {});
    }

    /** The exact stretches of the text that {@link #redact(String)} hides. */
    public Set<String> secretsIn(String text) {
        Set<String> secrets = new LinkedHashSet<>();
        redact(text, secrets::add);
        return secrets;
    }

    public SafeEvent redact(Event event) {
        return new SafeEvent(new EventRedaction(this, this::redact).apply(event));
    }

    /** A target without its secrets, and without the locators that depended on one. */
    public Target redact(Target target) {
        return ((DomFact) redact(new Event(0, 0, Place.NOWHERE, new DomFact.Hover(target)))
                        .event()
                        .fact())
                .target();
    }

    /** For an input that is still being typed: also hides an ending that could yet become a secret. */
    public SafeEvent redactDraft(Event event) {
        return new SafeEvent(new EventRedaction(this, this::redactUnfinished).apply(event));
    }

    private String redact(String original, Consumer<String> hidden) {
        String text = original;
        for (int round = 1; ; round++) {
            BitSet marked = marked(text);
            if (round == MOST_ROUNDS && !marked.isEmpty()) {
                marked.set(0, text.length());
            }
            String masked = Masks.apply(text, marked, hidden);
            if (masked.equals(text)) {
                return text;
            }
            text = masked;
        }
    }

    private String redactUnfinished(String text) {
        BitSet marked = marked(text);
        Marks marks = Masks.into(marked);
        findBeginnings(text, 0, marks);
        UrlSecrets.findBeginning(text, marks);
        if (!rules.redactPatterns().isEmpty()) {
            // Nothing tells what a user's pattern would match after more keys.
            String words = text.stripTrailing();
            marks.hide(Math.max(words.lastIndexOf(' '), words.lastIndexOf('\n')) + 1, words.length());
        }
        return hide(text, marked);
    }

    /** For a text that the page may have cut off in the middle of a secret. */
    String redactCut(String text) {
        BitSet marked = marked(text);
        String kept = text.endsWith("…") ? text.substring(0, text.length() - 1) : text;
        findBeginnings(kept.stripTrailing(), TELLING_PART, Masks.into(marked));
        return hide(text, marked);
    }

    /** For a sentence of ours that quotes texts, any of which may have been cut in the middle of a secret. */
    public String redactQuoting(String sentence) {
        return Arrays.stream(redact(sentence).split("(?<=…)"))
                .map(part -> part.endsWith("…") ? redactCut(part) : part)
                .collect(Collectors.joining());
    }

    /** For a text that may begin in the middle of a secret. */
    String redactCutAtStart(String text) {
        BitSet marked = marked(text);
        known.findEnding(text, Masks.into(marked));
        return hide(text, marked);
    }

    /** {@code marked} must hold all that {@link #marked} finds. */
    private String hide(String text, BitSet marked) {
        return marked.isEmpty() ? text : redact(Masks.apply(text, marked));
    }

    /** One stretch of a text, without what is secret in the text as a whole. */
    String redactPart(String whole, int start, int end) {
        return redact(Masks.apply(whole.substring(start, end), marked(whole).get(start, end)));
    }

    private void findBeginnings(String text, int shortestNumber, Marks marks) {
        known.findBeginning(text, marks);
        if (rules.useDefaultPatterns()) {
            Credentials.findBeginning(text, marks);
            CardNumbers.findBeginning(text, shortestNumber, marks);
            Ibans.findBeginning(text, shortestNumber, marks);
        }
    }

    /** What is secret in the text and not yet a mask. */
    BitSet marked(String text) {
        BitSet marked = new BitSet();
        search(text, Masks.into(marked), ESCAPE_DEPTH);
        if (!marked.isEmpty()) {
            marked.andNot(Masks.in(text));
        }
        return marked;
    }

    /** Searches the text as it stands, and in each way to unescape it. */
    private void search(String text, Marks marks, int depth) {
        find(text, marks);
        if (depth > 0) {
            for (Escaping escaping : Escaping.values()) {
                escaping.decode(text, marks, (passage, inner) -> search(passage, inner, depth - 1));
            }
        }
    }

    private void find(String text, Marks marks) {
        known.find(text, marks);
        recogniser.accept(text, marks);
    }

    private static void findByRules(PrivacyRules rules, String text, Marks marks) {
        UrlSecrets.find(text, marks);
        if (rules.useDefaultPatterns()) {
            Credentials.find(text, marks);
            CardNumbers.find(text, marks);
            Ibans.find(text, marks);
        }
        for (Pattern pattern : rules.redactPatterns()) {
            for (Matcher match = pattern.matcher(text); match.find(); ) {
                marks.hide(match.start(), match.end());
            }
        }
    }
}
