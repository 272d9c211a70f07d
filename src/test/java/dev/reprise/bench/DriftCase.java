package dev.reprise.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** One app with some changes. {@code kind} is the change that it is counted under. */
record DriftCase(String kind, boolean mustStop, DriftTask task, List<String> changes, int seed, String person) {
    private static final String ALL = "form table cards search editor list";
    private static final String SENDING = "form table cards search editor";
    private static final String WITH_RECORDS = "table cards search editor list";
    private static final String COMBINATION = "combination";
    private static final List<String> PEOPLE = List.of("Ann Lee", "Omar Haddad", "Zoë Martin", "Mia Rossi");
    private static final List<String> COSMETIC = List.of("ids", "classes", "wrappers", "order", "layout");
    private static final List<String> COMBINED =
            List.of("ids classes wrappers tags button_to_link order layout labels headings slow late extra cookie_wall"
                    .split(" "));

    /** A change, and the apps that it can happen to. */
    private record Kind(String name, boolean mustStop, String apps) {}

    private static final List<Kind> KINDS = Stream.of(
                    kinds(false, ALL, "ids classes wrappers button_to_link order layout labels headings extra late"),
                    kinds(false, WITH_RECORDS, "tags"),
                    kinds(false, SENDING, "slow request_path"),
                    kinds(false, "form cards search", "message"),
                    kinds(false, ALL, "cookie_wall cookie_in_frame cookie_in_shadow promotion late_promotion"),
                    kinds(false, "form_with_banner", "banner_gone"),
                    kinds(false, ALL, COMBINATION),
                    kinds(true, WITH_RECORDS, "record_gone record_doubled lookalike"),
                    kinds(true, "table cards editor list", "other_row"),
                    kinds(true, "form table cards list", "other_section"),
                    kinds(true, "editor", "other_dialog"),
                    kinds(true, "form editor", "value_refused value_lost_on_blur"),
                    kinds(true, SENDING, "status_500 error_with_200"),
                    kinds(true, "form cards", "stale_message"),
                    kinds(true, ALL, "id_reused dead_button new_confirm new_modal accept_only"))
            .flatMap(List::stream)
            .toList();

    private static List<Kind> kinds(boolean mustStop, String apps, String names) {
        return Arrays.stream(names.split(" "))
                .map(name -> new Kind(name, mustStop, apps))
                .toList();
    }

    /** The app as it is demonstrated. */
    static DriftCase unchanged(DriftTask task) {
        return new DriftCase("unchanged", false, task, List.of(), 0, "Bo Chen");
    }

    /** 156 cases that must finish and 52 that must stop. */
    static List<DriftCase> all(long seed) {
        Random random = new Random(seed);
        return KINDS.stream()
                .flatMap(kind -> draw(kind, count(kind), random).stream())
                .toList();
    }

    private static int count(Kind kind) {
        if (kind.mustStop()) {
            return List.of("lookalike", "other_section", "error_with_200", "id_reused")
                            .contains(kind.name())
                    ? 4
                    : 3;
        }
        return kind.name().equals(COMBINATION) ? 36 : 6;
    }

    static List<DriftCase> oneOfEachKind(long seed) {
        Random random = new Random(seed);
        return KINDS.stream().flatMap(kind -> draw(kind, 1, random).stream()).toList();
    }

    /** The apps take turns. After its first case, a change that must stop comes with a harmless one. */
    private static List<DriftCase> draw(Kind kind, int count, Random random) {
        List<String> apps = shuffled(List.of(kind.apps().split(" ")), random);
        List<DriftCase> cases = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            List<String> changes = new ArrayList<>(
                    kind.name().equals(COMBINATION)
                            ? shuffled(COMBINED, random).subList(0, 2 + random.nextInt(4))
                            : List.of(kind.name()));
            if (kind.mustStop() && index > 0) {
                changes.add(shuffled(COSMETIC, random).get(0));
            }
            DriftTask task = DriftTask.valueOf(apps.get(index % apps.size()).toUpperCase(Locale.ROOT));
            cases.add(new DriftCase(
                    kind.name(),
                    kind.mustStop(),
                    task,
                    changes,
                    random.nextInt(),
                    shuffled(PEOPLE, random).get(0)));
        }
        return cases;
    }

    private static List<String> shuffled(List<String> items, Random random) {
        List<String> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }

    /** The text with this case's values in place of the demonstration's. */
    String withNewValues(String text) {
        return text.replace("Bo Chen", person)
                .replace("bo@example.com", "new.person@example.org")
                .replace("555-7001", "555-8342");
    }

    @Override
    public String toString() {
        return task.app() + " " + changes + " " + person;
    }
}
