package dev.reprise.bench;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** The demonstration for each app of {@code drift/apps.js}, and the one write that it is for. */
enum DriftTask {
    FORM("save Bo Chen bo@example.com", type("#name", "Bo Chen"), type("#email", "bo@example.com"), click("#save")),
    FORM_WITH_BANNER(
            "save Bo Chen bo@example.com",
            click("text=Decline"),
            type("#name", "Bo Chen"),
            type("#email", "bo@example.com"),
            click("#save")),
    TABLE("delete Bo Chen", type("#query", "Bo Chen"), click("tr:has-text('Bo Chen') >> text=Delete")),
    CARDS("approve Bo Chen", type("#query", "Bo Chen"), click(".card:has-text('Bo Chen') >> text=Approve")),
    SEARCH("assign Bo Chen", type("#assignee", "Bo Chen"), click("[role=option]"), click("#assign")),
    EDITOR(
            "phone Bo Chen 555-7001",
            type("#query", "Bo Chen"),
            click("tr:has-text('Bo Chen') >> text=Edit"),
            type("#phone", "555-7001"),
            click("#save")),
    LIST("remove Bo Chen", type("#query", "Bo Chen"), click("li:has-text('Bo Chen') >> text=Remove"));

    /** A click, and then the text if there is any. */
    record Move(String selector, String text) {}

    private final String write;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<Move> moves;

    DriftTask(String write, Move... moves) {
        this.write = write;
        this.moves = List.of(moves);
    }

    private static Move type(String selector, String text) {
        return new Move(selector, text);
    }

    private static Move click(String selector) {
        return new Move(selector, "");
    }

    String app() {
        return name().toLowerCase(Locale.ROOT);
    }

    String write(UnaryOperator<String> withNewValues) {
        return withNewValues.apply(write);
    }
}
