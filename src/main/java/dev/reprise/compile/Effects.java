package dev.reprise.compile;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.element.Reaction;
import dev.reprise.element.RecordKey;
import dev.reprise.element.Stakes;
import dev.reprise.element.Target;
import dev.reprise.element.Words;
import dev.reprise.event.DomFact;
import dev.reprise.event.Event;
import dev.reprise.event.Fact;
import dev.reprise.event.PageFact;
import dev.reprise.workflow.Address;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Template;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the consequences of a deed that matter, and drops polling, analytics, clocks and ids. */
final class Effects {

    private static final long NAVIGATION_MS = 60_000;
    /** More new texts than this are a new view or a list of data, and no message. */
    private static final int MESSAGE_TEXTS = 3;

    private static final Pattern PASSING = Pattern.compile("(?i).*(…|\\.\\.\\.)|(loading|saving|please wait).*");

    private final Links links;
    private final Values values;
    private final Requests requests;

    Effects(Requests requests, Links links, Values values) {
        this.requests = requests;
        this.links = links;
        this.values = values;
    }

    /**
     * The effects to expect of a deed.
     *
     * @param varies whether its target follows the run's values
     * @param last whether it is the last deed that does anything, on which the run's success rests
     */
    List<Effect> of(Deed deed, boolean varies, boolean last) {
        List<String> ofRecord = varies && deed.fact() instanceof DomFact dom ? textsOf(dom.target()) : null;
        List<Effect> effects = new ArrayList<>();
        deed.outcome(PageFact.Dialog.class)
                .forEach(dialog -> effects.add(dialog(dialog, requireNonNullElse(ofRecord, List.of()))));
        for (Event event : deed.outcome()) {
            if (event.fact() instanceof PageFact.PageOpened && event.place().page() != null) {
                effects.add(popup(event.place().page(), deed));
            } else if (event.fact() instanceof PageFact.Download download) {
                effects.add(new Effect.Download(download.fileName()));
            }
        }
        if (deed.fact() instanceof DomFact && !deed.isPassive()) {
            boolean typing = deed.fact() instanceof DomFact.Input;
            request(deed, ofRecord, last).filter(request -> !typing || last).ifPresent(effects::add);
            navigation(deed, ofRecord).ifPresent(effects::add);
            boolean stays = effects.stream()
                    .noneMatch(effect -> effect instanceof Effect.Navigation
                            || effect instanceof Effect.Popup
                            || effect instanceof Effect.Download);
            text(deed, last, effects.isEmpty(), requireNonNullElse(ofRecord, List.of()))
                    .or(() -> stays && !typing ? gone(deed, varies, last) : Optional.empty())
                    .ifPresent(effects::add);
            Reaction reaction = latestLook(deed).reaction();
            if (last && effects.isEmpty() && reaction != null && !isReadBack(deed.fact())) {
                effects.add(new Effect.Change(reaction));
            }
        }
        return effects;
    }

    private static boolean isReadBack(Fact fact) {
        return fact instanceof DomFact.Input || fact instanceof DomFact.Select || fact instanceof DomFact.Toggle;
    }

    private static Effect popup(String tab, Deed deed) {
        String url = deed.outcome().stream()
                .filter(event -> tab.equals(event.place().page()))
                .flatMap(event -> Stream.ofNullable(event.place().url()))
                .reduce((earlier, later) -> later)
                .filter(address -> address.startsWith("http") && !address.contains(Event.MASK))
                .orElse(null);
        return new Effect.Popup(tab, url);
    }

    private static List<String> textsOf(Target target) {
        RecordKey record = target.record();
        Stream<String> ofRecord = record == null
                ? target.fingerprint().caption().stream()
                : Stream.concat(Stream.of(record.text()), record.otherTexts().stream());
        return ofRecord.toList();
    }

    private Effect dialog(PageFact.Dialog dialog, List<String> varying) {
        String message = Words.collapse(dialog.message());
        String expected =
                dialog.dialogType().equals("alert") ? links.message(message) : links.question(message, varying);
        String answer = dialog.answer() == null
                ? null
                : dialog.masked() ? values.secret(message) : values.entered(dialog.answer(), Input.Type.TEXT, message);
        return new Effect.Dialog(dialog.dialogType(), expected, dialog.accepted(), answer);
    }

    /** One request stands for the deed: the one that names a value, or else the first. */
    private Optional<Effect.Request> request(Deed deed, @Nullable List<String> ofRecord, boolean last) {
        List<Effect.Request> expected = requests.causedBy(deed, last).stream()
                .map(sent -> new Effect.Request(
                        sent.request().method(),
                        links.route(Address.of(sent.request().requestUrl()).plainPath(), ofRecord),
                        sent.request().fields(),
                        referencesTo(sent.typedTexts())))
                .toList();
        return expected.stream()
                .filter(request ->
                        hasValue(request.path()) || !request.carries().isEmpty())
                .findFirst()
                .or(() -> expected.stream().findFirst());
    }

    private List<String> referencesTo(List<String> texts) {
        return texts.stream()
                .flatMap(text -> links.wholeValue(Words.collapse(text)).stream())
                .map(value -> Template.reference(value.name()))
                .distinct()
                .toList();
    }

    private Optional<Effect> navigation(Deed deed, @Nullable List<String> ofRecord) {
        String from =
                Address.of(requireNonNullElse(deed.event().place().url(), "")).route();
        return deed.outcome().stream()
                .filter(event -> event.fact() instanceof PageFact.Navigated
                        && deed.page().equals(event.place().page())
                        && event.t() - deed.event().t() < NAVIGATION_MS)
                .reduce((earlier, later) -> later)
                .map(event ->
                        Address.of(requireNonNullElse(event.place().url(), "")).route())
                .filter(route -> !route.equals(from)
                        || !deed.outcome(PageFact.Request.class).isEmpty())
                .map(route -> new Effect.Navigation(links.route(route, ofRecord)));
    }

    private static PageFact.Appeared latestLook(Deed deed) {
        return deed.outcome().stream()
                .filter(event -> deed.page().equals(event.place().page())
                        && event.place().frames().equals(deed.event().place().frames()))
                .map(Event::fact)
                .filter(PageFact.Appeared.class::isInstance)
                .map(PageFact.Appeared.class::cast)
                .reduce(new PageFact.Appeared(List.of(), List.of()), (earlier, later) -> later);
    }

    /** That the deed's row, dialog or control went away, or at least that a list got shorter. */
    private Optional<Effect> gone(Deed deed, boolean varies, boolean last) {
        Target target = ((DomFact) deed.fact()).target();
        if (!last && !(requests.sentAnything(deed) && Stakes.mayChangeState(target.fingerprint()))) {
            return Optional.empty();
        }
        PageFact.Appeared latest = latestLook(deed);
        List<String> ofOneRecord = varies ? textsOf(target) : List.of();
        Stream<String> shorter = last && latest.fewerRows() ? Stream.of(Template.ANYTHING) : Stream.empty();
        Stream<String> own = latest.gone().stream()
                .filter(text ->
                        !ofOneRecord.contains(text) || links.wholeValue(text).isPresent())
                .map(text -> links.question(text, ofOneRecord));
        return Stream.concat(own, shorter).findFirst().map(Effect.Gone::new);
    }

    private Optional<Effect> text(Deed deed, boolean last, boolean onlyEvidence, List<String> varying) {
        PageFact.Appeared latest = latestLook(deed);
        List<String> announced = templates(latest.announced(), varying);
        List<String> texts = templates(latest.texts(), varying);
        boolean commits =
                last || Stakes.mayChangeState(((DomFact) deed.fact()).target().fingerprint());
        boolean message = latest.texts().size() <= MESSAGE_TEXTS;
        return announced.stream()
                .filter(text -> commits)
                .reduce((earlier, later) -> later)
                .or(() -> texts.stream()
                        .filter(text -> hasValue(text) && (last || (commits && message)))
                        .min(Comparator.comparing(String::length))
                        .map(text -> message ? text : firstValue(text)))
                // What shows once a row has gone, such as "No data" or a count, depends on the other rows.
                .or(() -> texts.stream()
                        .filter(text -> last
                                && !latest.fewerRows()
                                && (message
                                        ? onlyEvidence || texts.size() == 1
                                        : onlyEvidence && values.known().isEmpty()))
                        .findFirst())
                .map(Effect.Text::new);
    }

    private List<String> templates(List<String> texts, List<String> varying) {
        return texts.stream()
                .filter(text -> !PASSING.matcher(text).matches() || text.length() > 100)
                .map(text -> links.message(links.without(text, varying)))
                .filter(template -> hasValue(template)
                        || template.replace(Template.ANYTHING, "").matches("(?s).*\\p{L}{2}.*"))
                .toList();
    }

    private static boolean hasValue(String template) {
        return !Template.parse(template).references().isEmpty();
    }

    private static String firstValue(String template) {
        return Template.reference(Template.parse(template).references().get(0));
    }
}
