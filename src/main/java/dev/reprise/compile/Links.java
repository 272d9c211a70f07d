package dev.reprise.compile;

import dev.reprise.event.Event;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Template;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns recorded texts into templates, by linking each earlier value wherever it appears again. */
final class Links {
    private static final Pattern NUMBERS = Pattern.compile("\\d+(?:[.,:/-]\\d+)*");
    private static final Pattern LONG_NUMBERS = Pattern.compile("\\d{3,}");
    private static final Pattern MASK = Pattern.compile(Pattern.quote(Event.MASK));
    private static final Pattern PARAMETER = Pattern.compile("([?&;#]?)([^=&;?#]*)=([^&;#]*)");

    private final Values values;

    Links(Values values) {
        this.values = values;
    }

    /** The text with each value that stands in it as whole words linked, and with masks as wildcards. */
    String text(String text) {
        return link(text, Links::literal);
    }

    boolean hasValueIn(String text) {
        return !Template.parse(text(text)).references().isEmpty();
    }

    /** The same for what the page says in return, in which numbers, dates and times differ from run to run. */
    String message(String text) {
        String whole = text.endsWith("…") ? text.substring(0, text.length() - 1) + Event.MASK : text;
        return link(whole, rest -> around(NUMBERS, rest, Links::literal));
    }

    /** The same for a question, where "1 item" must not pass for "25 items", and the record's other texts may vary. */
    String question(String text, List<String> varying) {
        return link(without(text, varying), rest -> around(LONG_NUMBERS, rest, Links::literal));
    }

    /** The text with a mask, which becomes a wildcard, for each of these that is not itself a value. */
    String without(String text, List<String> varying) {
        String general = text;
        for (String other : varying) {
            general = other.length() > 2
                            && general.contains(other)
                            && occurrences(other).matcher(general).find()
                            && wholeValue(other).isEmpty()
                    ? general.replace(other, Event.MASK)
                    : general;
        }
        return general;
    }

    private String link(String text, UnaryOperator<String> rest) {
        Optional<Values.Known> whole = wholeValue(text);
        if (whole.isPresent()) {
            return Template.reference(whole.get().name());
        }
        for (Values.Known value : values.known()) {
            Matcher found = value.isTelling() && text.contains(value.text())
                    ? occurrences(value.text()).matcher(text)
                    : null;
            if (found != null && found.find()) {
                return link(text.substring(0, found.start()), rest)
                        + Template.reference(value.name())
                        + link(text.substring(found.end()), rest);
            }
        }
        return rest.apply(text);
    }

    Optional<Values.Known> wholeValue(String text) {
        return values.known().stream()
                .filter(value -> value.text().length() > 1 && value.text().equalsIgnoreCase(text))
                .findFirst();
    }

    /**
     * The template for a record or a suggestion that a value picked out. The rest of its text belongs to that one record,
     * so it becomes a wildcard.
     *
     * @param partial whether the value may be the start of a word, as what is typed into a search is
     */
    Optional<String> pickedBy(String text, Values.Known value, boolean partial) {
        if (text.equalsIgnoreCase(value.text()) && text.length() > 1) {
            return Optional.of(Template.reference(value.name()));
        }
        String start = "(?iu)(?<![\\p{L}\\p{N}])" + Pattern.quote(value.text());
        Matcher found =
                Pattern.compile(partial ? start : start + "(?![\\p{L}\\p{N}])").matcher(text);
        if (!(value.isTelling() || (partial && value.text().length() > 1)) || !found.find()) {
            return Optional.empty();
        }
        String before = text.substring(0, found.start());
        String after = text.substring(found.end());
        // What separates the value from the rest stays, so that "Ann Lee" never passes for "Ann Leeson".
        String separator = after.replaceFirst("(?s)[\\p{L}\\p{N}].*", "");
        boolean open = partial && separator.isBlank();
        return Optional.of(
                (before.isEmpty() ? "" : Template.ANYTHING + Template.literal(before.substring(before.length() - 1)))
                        + Template.reference(value.name())
                        + (after.isEmpty()
                                ? ""
                                : (open ? "" : Template.literal(separator))
                                        + (after.equals(separator) ? "" : Template.ANYTHING)));
    }

    /** An address to open. What was masked in it becomes a secret input. */
    String address(String url) {
        Address parts = Address.of(url.replaceAll("(?i);jsessionid=[^?#/]*", ""));
        String path = Arrays.stream(parts.path().split("/", -1))
                .map(segment -> part(segment, Address.decode(segment), "address"))
                .collect(Collectors.joining("/"));
        return part(parts.origin(), "", "address") + path + parameters(parts.query()) + parameters(parts.fragment());
    }

    private String parameters(String query) {
        StringBuilder linked = new StringBuilder();
        Matcher parameter = PARAMETER.matcher(query);
        int done = 0;
        while (parameter.find()) {
            linked.append(part(query.substring(done, parameter.start(3)), "", "address"));
            linked.append(
                    part(parameter.group(3), Address.decode(parameter.group(3).replace('+', ' ')), parameter.group(2)));
            done = parameter.end();
        }
        return linked + part(query.substring(done), "", "address");
    }

    private String part(String written, String plain, String label) {
        return wholeValue(plain)
                .filter(value -> value.isTelling() && value.text().equals(plain))
                .map(value -> Template.reference(value.name()))
                .orElseGet(() -> written.contains(Event.MASK)
                        ? Arrays.stream(MASK.split(written, -1))
                                .map(Template::literal)
                                .collect(Collectors.joining(values.secret(label)))
                        : Template.literal(written));
    }

    /**
     * A path to expect. A segment that is an id, or is made from a value, varies.
     *
     * @param ofRecord the texts of the step's record, which the path is likely to name; null unless that record varies
     */
    String route(String route, @Nullable List<String> ofRecord) {
        return Arrays.stream(route.replaceFirst("(?s);.*", Event.MASK).split("/", -1))
                .map(segment -> {
                    Optional<Values.Known> whole = wholeValue(segment)
                            .filter(value -> value.isTelling() && value.text().equals(segment));
                    if (whole.isPresent()) {
                        return Template.reference(whole.get().name());
                    }
                    Stream<String> sources = Stream.concat(
                            values.known().stream()
                                    .filter(Values.Known::isTelling)
                                    .map(Values.Known::letters),
                            ofRecord == null
                                    ? Stream.empty()
                                    : ofRecord.stream().map(Links::letters));
                    String bare = letters(segment);
                    boolean derived = sources.anyMatch(source -> isMadeFrom(bare, source, ofRecord != null));
                    return derived || (segment.matches(".*\\d.*") && !segment.matches("v\\d"))
                            ? Template.ANYTHING
                            : literal(segment);
                })
                .collect(Collectors.joining("/"));
    }

    private static boolean isMadeFrom(String bare, String from, boolean orPartOfIt) {
        return bare.length() > 1 && from.length() > 1 && (bare.contains(from) || (orPartOfIt && from.contains(bare)));
    }

    static String letters(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private static Pattern occurrences(String value) {
        return Pattern.compile("(?<![\\p{L}\\p{N}])" + Pattern.quote(value) + "(?![\\p{L}\\p{N}])");
    }

    static String literal(String text) {
        return around(MASK, text, Template::literal);
    }

    private static String around(Pattern varying, String text, UnaryOperator<String> rest) {
        return Arrays.stream(varying.split(text, -1)).map(rest).collect(Collectors.joining(Template.ANYTHING));
    }
}
