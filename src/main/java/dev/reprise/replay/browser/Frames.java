package dev.reprise.replay.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import dev.reprise.element.FrameKey;
import dev.reprise.workflow.Address;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the document that a chain of frames leads to. */
final class Frames {
    private Frames() {}

    /**
     * A step's document.
     *
     * @param outermost the id under which the top document holds the first frame of the chain
     */
    record Way(Document top, Document document, @Nullable Integer outermost) {}

    static Optional<Way> follow(Page page, List<FrameKey> chain) {
        Document top = new Document(page.mainFrame());
        Way way = new Way(top, top, null);
        for (FrameKey key : chain) {
            Optional<Way> inner = step(way, key);
            if (inner.isEmpty()) {
                return inner;
            }
            way = inner.get();
        }
        return Optional.of(way);
    }

    /** By what names the frame, then by its address, and only then by its position. */
    private static Optional<Way> step(Way outer, FrameKey key) {
        List<String> naming = key.selectors().stream()
                .filter(selector -> !isPositional(selector))
                .toList();
        List<String> positional =
                key.selectors().stream().filter(Frames::isPositional).toList();
        List<Frame> children = outer.document().frame().childFrames().stream()
                .filter(frame -> !frame.isDetached())
                .toList();
        String path = Address.of(key.url()).path();
        return bySelector(outer, naming)
                .or(() -> only(outer, children, frame -> frame.name().equals(key.name())))
                .or(() -> only(
                        outer,
                        children,
                        frame -> Address.of(frame.url())
                                .path()
                                .replaceFirst(";.*", "")
                                .equals(path)))
                .or(() -> bySelector(outer, positional)
                        .filter(way -> children.size() == 1
                                || !key.url().startsWith("http")
                                || Address.of(way.document().frame().url())
                                        .path()
                                        .equals(path)));
    }

    private static boolean isPositional(String selector) {
        return selector.contains(" > ") || selector.matches("i?frame");
    }

    private static Optional<Way> bySelector(Way outer, List<String> selectors) {
        for (String selector : selectors) {
            JsonNode id = outer.document().ask("findFrame", selector);
            if (id.isInt()) {
                return outer.document()
                        .inside(id.asInt())
                        .map(inner -> new Way(
                                outer.top(),
                                inner,
                                outer.document().equals(outer.top())
                                        ? Integer.valueOf(id.asInt())
                                        : outer.outermost()));
            }
        }
        return Optional.empty();
    }

    private static Optional<Way> only(Way outer, List<Frame> frames, Predicate<Frame> fits) {
        List<Frame> fitting = frames.stream().filter(fits).toList();
        return fitting.size() == 1
                ? Optional.of(new Way(outer.top(), new Document(fitting.get(0)), outer.outermost()))
                : Optional.empty();
    }
}
