package dev.reprise.event;

import dev.reprise.element.FrameKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where something happened.
 *
 * @param page the tab, named p1, p2 and so on in the order of opening
 * @param url the tab's address
 * @param frames the frames around the element, outermost first
 */
public record Place(@Nullable String page, @Nullable String url, List<FrameKey> frames) {
    public static final Place NOWHERE = new Place(null, null, List.of());
}
