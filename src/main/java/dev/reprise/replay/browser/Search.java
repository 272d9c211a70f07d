package dev.reprise.replay.browser;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.element.Fingerprint;
import dev.reprise.element.Identity;
import dev.reprise.element.Locator;
import dev.reprise.element.Match;
import dev.reprise.element.Matching;
import dev.reprise.element.Section;
import dev.reprise.element.Stakes;
import dev.reprise.element.Target;
import dev.reprise.element.Words;
import dev.reprise.replay.Bindings;
import dev.reprise.replay.Doubt;
import dev.reprise.replay.Reason;
import dev.reprise.store.Json;
import dev.reprise.workflow.Template;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The search for one target: its locators, then every candidate in its record. Whichever way an element is found, it is
 * taken only if it is the same control.
 */
final class Search {
    /** The recorded element gets this long to show before another is considered, and longer before a reworded one is. */
    private static final Duration GRACE = Duration.ofMillis(600);

    private static final Duration GRACE_FOR_REWORDING = Duration.ofSeconds(2);

    /** {@code repair} says how it was found, if not as recorded. */
    record Found(Control control, @Nullable String repair) {}

    private final Target target;
    private final Bindings values;
    private final ObjectNode query;
    private final Duration timeout;
    private final long start = System.nanoTime();
    private Doubt doubt;

    Search(Target target, Bindings values, Duration timeout) {
        this.target = target;
        this.values = values;
        this.timeout = timeout;
        query = Queries.of(target, values);
        doubt = new Doubt(Reason.TARGET_NOT_FOUND, "The frame that holds " + described() + " is not there.");
    }

    /** Why the latest look found nothing. */
    Doubt doubt() {
        return doubt;
    }

    private String described() {
        return target.mapText(values::fill).describe();
    }

    /** Whether the target has had its chance to show as it was recorded. */
    boolean isOverdue() {
        return hasWaited(GRACE);
    }

    /** Whether a layer, as {@code reach.js} describes it, may be the very dialog that the target belongs in. */
    boolean mayBelongIn(JsonNode layer) {
        Fingerprint recorded = recorded(null);
        Section section = recorded.section();
        return Document.candidates(layer.path("controls")).stream()
                .map(Document.Candidate::fingerprint)
                .anyMatch(control -> (recorded.caption().isPresent()
                                && recorded.caption().equals(control.caption()))
                        || (section != null
                                && control.section() != null
                                && !Collections.disjoint(
                                        section.titles(), control.section().titles())));
    }

    private boolean hasWaited(Duration grace) {
        return System.nanoTime() - start >= Math.min(grace.toNanos(), timeout.toNanos() / 2);
    }

    /** One look. While the page is {@code busy}, only the first locator counts, until half the time is up. */
    Optional<Found> look(Document document, boolean busy) {
        return look(document, busy, false);
    }

    /** With {@code toUse}, a control whose middle is free comes back as reached. */
    Optional<Found> look(Document document, boolean busy, boolean toUse) {
        boolean widely = hasWaited(busy ? timeout : GRACE);
        JsonNode answer = document.ask("find", query, widely ? target.locators().size() : 1, toUse);
        if (answer.path("records").asInt() != 1) {
            doubt = aboutRecord(document, answer.path("records").asInt());
            return Optional.empty();
        }
        boolean moved = answer.path("moved").asBoolean();
        Doubt changed = null;
        boolean twins = false;
        for (int index = 0; index < answer.path("tries").size(); index++) {
            JsonNode attempt = answer.path("tries").get(index);
            Locator locator = target.locators().get(index);
            twins |= attempt.path("count").asInt() > 1 && !locator.by().isSelector();
            if (!attempt.has("candidate")) {
                continue;
            }
            Document.Candidate hit = Json.MAPPER.convertValue(attempt.path("candidate"), Document.Candidate.class);
            Identity identity = identityOf(hit.fingerprint());
            // A position cannot tell twins apart, and it is no evidence that an element without words is the same one.
            boolean byPosition = locator.by() == Locator.By.PATH && index > 0;
            if (identity.verdict() == Identity.Verdict.SAME
                    && !byPosition
                    && (!twins || isOwnName(locator))
                    && (widely || !moved)) {
                String repair = moved
                        ? "Its row or card has new markup."
                        : index == 0
                                ? null
                                : "Found by " + Words.quote(values.fill(locator.value()))
                                        + ", since its first locator no longer fits.";
                return Optional.of(new Found(
                        new Control(document, hit.id(), hit.fingerprint(), null, attempt.get("reached")), repair));
            }
            if (identity.verdict() == Identity.Verdict.DIFFERENT && changed == null && !byPosition) {
                changed = new Doubt(
                        Reason.TARGET_CHANGED,
                        "Where " + described() + " was, there is now another control. " + identity.reason(),
                        List.of(new Doubt.NearMiss(words(hit.fingerprint()), identity.reason())));
            }
        }
        doubt = requireNonNullElse(changed, notFound(twins, List.of()));
        return widely ? relocate(document, changed, twins) : Optional.empty();
    }

    private static boolean isOwnName(Locator locator) {
        return locator.by() == Locator.By.CSS && locator.value().matches("#\\S+|\\w*\\[(name|data-).*");
    }

    private Optional<Found> relocate(Document document, @Nullable Doubt changed, boolean twins) {
        Fingerprint recorded = recorded(null);
        List<Document.Candidate> all = Document.candidates(document.ask("candidates", query, recorded));
        // A name that holds a value says which record is meant, so no other name will do.
        List<Document.Candidate> candidates = all.stream()
                .filter(candidate -> !nameVaries() || hasTheName(candidate.fingerprint()))
                .filter(candidate -> otherSection(candidate.fingerprint()).isEmpty())
                .toList();
        if (nameVaries()
                && candidates.stream()
                                .map(candidate -> candidate.fingerprint().caption())
                                .distinct()
                                .count()
                        > 1) {
            doubt = notFound(
                    true,
                    candidates.stream()
                            .limit(5)
                            .map(candidate -> new Doubt.NearMiss(
                                    words(candidate.fingerprint()), "It fits as well as the others."))
                            .toList());
            return Optional.empty();
        }
        Fingerprint sought =
                candidates.isEmpty() ? recorded : recorded(candidates.get(0).fingerprint());
        List<Fingerprint> offered =
                candidates.stream().map(Document.Candidate::fingerprint).toList();
        Match match =
                target.record() == null ? Matching.among(sought, offered) : Matching.withinRecord(sought, offered);
        if (match.index() == null || (twins && nameVaries() && !Matching.leadToOnePlace(offered))) {
            List<Doubt.NearMiss> misses = match.nearMisses().stream()
                    .map(miss -> new Doubt.NearMiss(
                            words(candidates.get(miss.index()).fingerprint()), miss.reason()))
                    .toList();
            doubt = changed != null ? changed : notFound(twins || match.outcome() == Match.Outcome.AMBIGUOUS, misses);
            return Optional.empty();
        }
        Document.Candidate best = candidates.get(match.index());
        boolean reworded = identityOf(best.fingerprint()).verdict() != Identity.Verdict.SAME;
        if (reworded && !hasWaited(GRACE_FOR_REWORDING)) {
            return Optional.empty();
        }
        String repair = reworded
                ? "It is now " + words(best.fingerprint()) + "."
                : "Found by its fingerprint, since its locators no longer fit.";
        return Optional.of(new Found(new Control(document, best.id(), best.fingerprint(), null), repair));
    }

    private boolean nameVaries() {
        return target.fingerprint()
                .caption()
                .map(Template::parse)
                .filter(name -> name.hasWildcard() || !name.references().isEmpty())
                .isPresent();
    }

    private boolean hasTheName(Fingerprint found) {
        String template = target.fingerprint().caption().orElseThrow();
        return Stream.of(found.name(), found.text())
                        .anyMatch(words -> words != null && Queries.matches(template, values, words))
                || (found.caption().isPresent()
                        && query.path("locators")
                                .valueStream()
                                .anyMatch(locator -> locator.has("pattern")
                                        && locator.path("value")
                                                .asText()
                                                .equals(found.caption().get())));
    }

    private Identity identityOf(Fingerprint found) {
        if (nameVaries() && !hasTheName(found)) {
            return new Identity(Identity.Verdict.DIFFERENT, "Its name does not fit this run's value.");
        }
        return otherSection(found)
                .map(title -> new Identity(
                        Identity.Verdict.DIFFERENT,
                        "It is under the heading " + Words.quote(title) + ", unlike the recorded one."))
                .orElseGet(() -> Identity.of(recorded(found), found));
    }

    private Optional<String> otherSection(Fingerprint found) {
        Fingerprint recorded = target.fingerprint();
        Section section = recorded.section();
        if (section == null || found.section() == null) {
            return Optional.empty();
        }
        boolean keepsOwnName = (recorded.id() != null && recorded.id().equals(found.id()))
                || (recorded.testId() != null && recorded.testId().equals(found.testId()));
        List<String> mentioned = section.mentions().stream()
                .flatMap(example -> values.inPlaceOf(example).stream())
                .toList();
        return section.contradictionIn(found.section(), mentioned, !keepsOwnName && Stakes.mayChangeState(recorded));
    }

    /** The recorded fingerprint for this run. A name that varies is the one of the element that fits it. */
    private Fingerprint recorded(@Nullable Fingerprint found) {
        Fingerprint filled = target.mapText(values::fill).fingerprint();
        return found != null && nameVaries() ? filled.wordedLike(found) : filled;
    }

    private Doubt notFound(boolean ambiguous, List<Doubt.NearMiss> misses) {
        return ambiguous
                ? new Doubt(Reason.TARGET_AMBIGUOUS, "More than one element could be " + described() + ".", misses)
                : new Doubt(Reason.TARGET_NOT_FOUND, "Could not find " + described() + ".", misses);
    }

    private Doubt aboutRecord(Document document, int count) {
        String text = values.quote(requireNonNull(target.record()).text());
        List<Doubt.NearMiss> seen = document.ask("recordsSeen", query)
                .valueStream()
                .filter(record -> !record.asText().isBlank())
                .map(record -> new Doubt.NearMiss(
                        Words.quote(record.asText()), count == 0 ? "It is another record." : "It has that text too."))
                .toList();
        return count == 0
                ? new Doubt(Reason.RECORD_NOT_FOUND, "No row or card has the text " + text + ".", seen)
                : new Doubt(Reason.RECORD_AMBIGUOUS, count + " rows or cards have the text " + text + ".", seen);
    }

    static String words(Fingerprint element) {
        return new Target(List.of(), null, element).describe();
    }
}
