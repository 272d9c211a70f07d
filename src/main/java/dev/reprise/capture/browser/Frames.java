package dev.reprise.capture.browser;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.element.Box;
import dev.reprise.element.FrameKey;
import dev.reprise.store.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The frames of one tab, across all of its processes, and the recorder's world in each. For the browser thread. */
final class Frames {

    private static final long RETRY_MS = 300;
    private static final int RETRIES = 8;
    private static final long RECHECK_MS = 2_000;

    private static final class Node {
        /** How often it has been seen with no world, and when last. */
        int misses;

        long missedAt;

        /** Whether the log says that the recorder is not in it. */
        boolean reported;

        /** Whether it has been seen drawn, so that the person may have used it, after a try to get in had failed. */
        boolean drawn;

        /** Whether its parent will tell when the person uses it. */
        boolean watched;

        @Nullable
        String parent;

        String url = "";
        String name = "";

        @Nullable
        World world;

        @Nullable
        List<String> selectors;

        /** Kept once known, so that one frame always has one key. */
        @Nullable
        Integer index;

        boolean isUnreportedBlindSpot() {
            return world == null && drawn && !reported;
        }
    }

    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private boolean blindSpotWent;

    private Node node(String id) {
        return nodes.computeIfAbsent(id, unknown -> new Node());
    }

    /** Follows a session's frames and worlds from now on. */
    void follow(Cdp cdp, String worldName) {
        cdp.on(
                "Page.frameAttached",
                event -> node(event.path("frameId").asText()).parent =
                        event.path("parentFrameId").asText());
        cdp.on("Page.frameNavigated", event -> note(event.path("frame")));
        cdp.on("Page.frameDetached", event -> {
            if (event.path("reason").asText().equals("remove")) {
                Node gone = nodes.remove(event.path("frameId").asText());
                blindSpotWent |= gone != null && gone.isUnreportedBlindSpot();
            }
        });
        cdp.on("Runtime.executionContextCreated", event -> {
            JsonNode context = event.path("context");
            if (context.path("name").asText().equals(worldName)) {
                String frameId = context.at("/auxData/frameId").asText();
                entered(new World(cdp, context.path("id").asInt(), frameId));
            }
        });
        cdp.on(
                "Runtime.executionContextDestroyed",
                event -> forget(world -> world.cdp().equals(cdp)
                        && world.contextId() == event.path("executionContextId").asInt()));
        cdp.on(
                "Runtime.executionContextsCleared",
                event -> forget(world -> world.cdp().equals(cdp)));
        cdp.onLoss(() -> forget(world -> world.cdp().equals(cdp)));
    }

    void entered(World world) {
        Node frame = node(world.frameId());
        frame.world = world;
        frame.misses = 0;
        frame.drawn = false;
        frame.watched = false;
        frame.reported = false;
    }

    /** The inner frames that have had no world for a moment. Each is named a few times, with rests between. */
    List<String> missed(long now) {
        List<String> missed = new ArrayList<>();
        for (String id : inner()) {
            Node frame = nodes.get(id);
            if (frame == null
                    || frame.world != null
                    || now - frame.missedAt < (frame.misses > RETRIES ? RECHECK_MS : RETRY_MS)) {
                continue;
            }
            frame.missedAt = now;
            int earlier = frame.misses++;
            if (earlier > 0 && earlier <= RETRIES) {
                missed.add(id);
            }
            if (earlier > 1 && !frame.drawn) {
                Chores.attempt(() -> frame.drawn = boxOf(id).isPresent() && frame.world == null);
            }
            if (earlier > 1 && !frame.watched) {
                frame.watched = Chores.attempt(() -> watchFromParent(id)) && frame.world == null;
            }
        }
        return missed;
    }

    private void watchFromParent(String frameId) {
        World parent = requireParentWorld(frameId);
        parent.callWithNode("watchUnreachedFrame", ownerOf(frameId, parent.cdp()), frameId);
    }

    /** Whether the recorder is not in this frame. If so, the caller logs the gap, and no other is due for it. */
    boolean claimBlindSpot(String frameId) {
        Optional.ofNullable(nodes.get(frameId)).ifPresent(frame -> frame.reported = frame.world == null);
        return worldOf(frameId).isEmpty();
    }

    /** Whether a drawn frame has stayed out of reach: through all tries, until it went, or until the end. Each counts once. */
    boolean hasNewBlindSpot(boolean ending) {
        boolean found = blindSpotWent;
        blindSpotWent = false;
        for (Node frame : nodes.values()) {
            if (frame.isUnreportedBlindSpot() && (ending || frame.misses > RETRIES + 1)) {
                frame.reported = true;
                found = true;
            }
        }
        return found;
    }

    void forgetBlindSpots() {
        for (Node frame : nodes.values()) {
            frame.reported = false;
            frame.watched = false;
        }
    }

    void noteTree(JsonNode tree) {
        note(tree.path("frame"));
        tree.path("childFrames").forEach(this::noteTree);
    }

    /** Notes the frames within a session's documents that run in other processes, which its frame tree leaves out. */
    void noteOtherProcesses(Cdp cdp) {
        for (JsonNode target : cdp.send("Target.getTargets").path("targetInfos")) {
            String id = target.path("targetId").asText();
            String parent = target.path("parentFrameId").asText();
            // The list may hold a frame that has just left the page, and a picture needs the place of each one noted.
            if (has(parent) && !has(id) && Chores.attempt(() -> ownerOf(id, cdp))) {
                node(id).parent = parent;
            }
        }
    }

    private void note(JsonNode frame) {
        Node node = node(frame.path("id").asText());
        node.parent = frame.has("parentId") ? frame.path("parentId").asText() : node.parent;
        node.url = frame.path("url").asText().replaceFirst("(?s)[?#;].*", "");
        node.name = frame.path("name").asText();
    }

    private void forget(Predicate<World> gone) {
        for (Node node : nodes.values()) {
            if (node.world != null && gone.test(node.world)) {
                node.world = null;
            }
        }
    }

    boolean has(String frameId) {
        return nodes.containsKey(frameId);
    }

    List<World> worlds() {
        return nodes.values().stream()
                .flatMap(node -> Stream.ofNullable(node.world))
                .toList();
    }

    Optional<World> worldOf(@Nullable String frameId) {
        return Optional.ofNullable(nodes.get(frameId)).map(node -> node.world);
    }

    Optional<World> worldAt(Cdp cdp, int contextId) {
        return worlds().stream()
                .filter(world -> world.cdp().equals(cdp) && world.contextId() == contextId)
                .findFirst();
    }

    /** The frames, other than the top one, whose parent can be asked where they are. */
    List<String> inner() {
        return nodes.keySet().stream().filter(id -> parentWorld(id).isPresent()).toList();
    }

    String urlOf(String frameId) {
        return node(frameId).url;
    }

    private Optional<World> parentWorld(String frameId) {
        return Optional.ofNullable(nodes.get(frameId)).flatMap(node -> worldOf(node.parent));
    }

    private World requireParentWorld(String frameId) {
        return parentWorld(frameId).orElseThrow(() -> new PlaywrightException("The frame's parent is gone"));
    }

    private List<String> path(String frameId) {
        List<String> path = new ArrayList<>();
        for (String id = frameId;
                nodes.containsKey(id) && node(id).parent != null;
                id = requireNonNull(node(id).parent)) {
            path.add(0, id);
        }
        return path;
    }

    /** The chain as far as it is known, without asking the browser. */
    List<FrameKey> chain(String frameId) {
        return path(frameId).stream()
                .map(this::node)
                .map(node -> new FrameKey(
                        requireNonNullElse(node.selectors, List.of()),
                        node.name.isEmpty() ? null : node.name,
                        node.url,
                        indexOf(node)))
                .toList();
    }

    private int indexOf(Node frame) {
        if (frame.index == null) {
            frame.index = nodes.values().stream()
                    .filter(sibling -> Objects.equals(sibling.parent, frame.parent))
                    .toList()
                    .indexOf(frame);
        }
        return frame.index;
    }

    boolean isDescribed(String frameId) {
        return path(frameId).stream().allMatch(id -> node(id).selectors != null);
    }

    /** Has each parent describe the element of the frame within it. */
    void describe(String frameId) {
        for (String id : path(frameId)) {
            parentWorld(id).ifPresent(parent -> {
                JsonNode selectors = parent.callWithNode("frameSelectors", ownerOf(id, parent.cdp()));
                node(id).selectors =
                        selectors.valueStream().map(JsonNode::asText).toList();
            });
        }
    }

    private static int ownerOf(String frameId, Cdp parent) {
        return parent.send("DOM.getFrameOwner", Map.of("frameId", frameId))
                .path("backendNodeId")
                .asInt();
    }

    /** The frame's box in the tab's viewport, or nothing if it is not drawn. */
    Optional<Box> boxOf(String frameId) {
        Box outer = null;
        for (String id : path(frameId)) {
            World parent = requireParentWorld(id);
            JsonNode inner = parent.callWithNode("contentBox", ownerOf(id, parent.cdp()));
            if (inner.path("width").asInt() == 0) {
                return Optional.empty();
            }
            double scale =
                    outer == null ? 1 : outer.width() / inner.path("outerWidth").asDouble();
            Box box = Json.MAPPER.convertValue(inner, Box.class);
            outer = outer == null ? box : box.scaled(scale).moved(outer.x(), outer.y());
        }
        return Optional.ofNullable(outer);
    }
}
