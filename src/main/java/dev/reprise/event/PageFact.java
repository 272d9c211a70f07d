package dev.reprise.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.reprise.element.Reaction;
import dev.reprise.element.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something that happened to a tab, whether the person or the page caused it. */
public sealed interface PageFact extends Fact {
    @Override
    default String kind() {
        return "page";
    }

    @JsonTypeName("page_opened")
    record PageOpened(@Nullable String opener) implements PageFact {
        @Override
        public String describe() {
            return opener == null ? "Opened a tab" : "A tab opened from " + opener;
        }
    }

    @JsonTypeName("page_closed")
    record PageClosed() implements PageFact {
        @Override
        public String describe() {
            return "Closed the tab";
        }
    }

    /** The event's own URL is where the tab landed; {@code requestedUrl} is where it set out for, if that differs. */
    @JsonTypeName("navigated")
    record Navigated(
            Cause cause,
            @Nullable String requestedUrl,
            @Nullable String title) implements PageFact {
        public enum Cause {
            /** Where the recording began. */
            START,
            /** The address bar or a bookmark. */
            ADDRESS,
            BACK,
            FORWARD,
            RELOAD,
            /** A link, a form or a script. */
            PAGE,
            /** It got there while the recording was paused. */
            UNSEEN
        }

        @Override
        public String describe() {
            return switch (cause) {
                case START, ADDRESS -> "Opened";
                case BACK -> "Went back to";
                case FORWARD -> "Went forward to";
                case RELOAD -> "Reloaded";
                case PAGE -> "The page went to";
                case UNSEEN -> "Carried on at";
            };
        }
    }

    @JsonTypeName("resized")
    record Resized(int width, int height) implements PageFact {
        @Override
        public String describe() {
            return "The page is " + width + " × " + height;
        }
    }

    @JsonTypeName("download")
    record Download(String fileName, @Nullable String path) implements PageFact {
        @Override
        public String describe() {
            return "Downloaded " + Words.quote(fileName);
        }
    }

    /** An alert, confirm, prompt or beforeunload dialog. It is logged once it has been answered. */
    @JsonTypeName("dialog")
    record Dialog(
            String dialogType,
            String message,
            boolean accepted,
            @Nullable String answer,
            boolean masked) implements PageFact {
        @Override
        public String describe() {
            return (accepted ? "Accepted the " : "Dismissed the ") + dialogType + " dialog " + Words.quote(message)
                    + (answer == null ? "" : " with " + Words.quote(answer));
        }
    }

    /**
     * The answer to a request that may have changed state. Its query, headers and body are never kept.
     *
     * @param durationMs how long before this event it was sent
     * @param fields the names in its body, without their values
     * @param carries how many milliseconds before this event each input began whose text it sent. The text itself is not repeated, since it may have to be masked
     */
    @JsonTypeName("request")
    record Request(
            String method, String requestUrl, int status, long durationMs, List<String> fields, List<Long> carries)
            implements PageFact {

        public Request carrying(Predicate<Long> kept) {
            return new Request(
                    method,
                    requestUrl,
                    status,
                    durationMs,
                    fields,
                    carries.stream().filter(kept).toList());
        }

        @Override
        public String describe() {
            return "The page sent " + method + " " + Words.quote(requestUrl) + " (" + status + ")"
                    + (fields.isEmpty() ? "" : " with the fields " + Words.quoteWhole(String.join(", ", fields)));
        }
    }

    /**
     * Texts that showed soon after an action.
     *
     * @param announced those in an alert or status region
     * @param gone the texts of the action's target, its record and its dialog, where they have gone with it
     * @param fewerRows whether a list or table got shorter
     * @param reaction the plainest thing that the page did, whatever it said
     */
    @JsonTypeName("appeared")
    record Appeared(
            List<String> announced,
            List<String> texts,
            List<String> gone,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean fewerRows,
            @Nullable Reaction reaction)
            implements PageFact {
        public Appeared(List<String> announced, List<String> texts) {
            this(announced, texts, List.of(), false, null);
        }

        @Override
        public String describe() {
            return announced.isEmpty() && texts.isEmpty()
                    ? reaction == Reaction.REQUEST ? "The page sent a request" : "The page changed"
                    : "The page showed "
                            + Stream.concat(announced.stream(), texts.stream())
                                    .limit(3)
                                    .map(Words::quote)
                                    .collect(Collectors.joining(", "));
        }
    }
}
