package dev.reprise.capture.browser;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reprise.event.DomFact;
import dev.reprise.event.Fact;
import dev.reprise.event.PageFact;
import dev.reprise.event.Place;
import dev.reprise.event.SessionFact;
import dev.reprise.privacy.Redactor;
import dev.reprise.privacy.TextAround;
import dev.reprise.recording.Sighting;
import dev.reprise.store.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What {@code channel.js} sends from one tab. Only the isolated world can send, so the page cannot forge any of it. */
final class PageMessages {

    /** The messages that concern more than one tab. */
    interface Listener {
        /** The person has begun a deed in this world. */
        void acting(Tab tab, World world, String gesture);

        void ready(Tab tab, World world);

        void command(String name);

        void note(String text);
    }

    private final Tab tab;
    private final Navigations navigations;
    private final Inbox inbox;
    private final Chores chores;
    private final Redactor redactor;
    private final Listener listener;
    private final CaretBursts bursts = new CaretBursts();
    private PageFact.@Nullable Resized size;
    private int resizes;

    PageMessages(Tab tab, Navigations navigations, Inbox inbox, Chores chores, Redactor redactor, Listener listener) {
        this.tab = tab;
        this.navigations = navigations;
        this.inbox = inbox;
        this.chores = chores;
        this.redactor = redactor;
        this.listener = listener;
    }

    void follow(Cdp cdp) {
        // A message sent as the page leaves can arrive after its world is gone.
        Map<Integer, World> senders = new HashMap<>();
        cdp.on(
                "Runtime.executionContextCreated",
                event -> senders.remove(event.at("/context/id").asInt()));
        cdp.on("Runtime.bindingCalled", event -> {
            World world = senders.computeIfAbsent(
                    event.path("executionContextId").asInt(),
                    id -> tab.frames.worldAt(cdp, id).orElse(null));
            if (world != null) {
                receive(world, Json.parse(event.path("payload").asText(), JsonNode.class));
            }
        });
        cdp.on(
                "Page.fileChooserOpened",
                event -> tab.frames
                        .worldOf(event.path("frameId").asText())
                        .ifPresent(world -> chores.add(() -> world.callWithNode(
                                "watchFileField", event.path("backendNodeId").asInt()))));
    }

    private void receive(World world, JsonNode message) {
        switch (message.path("signal").asText()) {
            case "fact" -> fact(world, message);
            case "secrets" -> message.path("secrets").forEach(secret -> redactor.learn(secret.asText()));
            case "acting" -> {
                resizes++;
                navigations.personActed();
                listener.acting(tab, world, message.path("gesture").asText());
            }
            case "ready" -> listener.ready(tab, world);
            case "entered" -> chores.add(() -> tab.frames.describe(world.frameId()));
            case "frame_used" -> frameUsed(message.path("frameId").asText());
            case "title" -> navigations.titled(message.path("text").asText());
            case "size" ->
                resized(new PageFact.Resized(
                        message.path("width").asInt(), message.path("height").asInt()));
            case "leaving" -> navigations.personUsedBrowser();
            case "traversing" ->
                navigations.traversing(
                        message.path("byPerson").asBoolean(),
                        message.path("steps").asInt());
            case "note" -> listener.note(message.path("text").asText());
            case "picked" -> listener.command("cancel_pick");
            case "command" -> listener.command(message.path("command").asText());
            default -> throw new IllegalStateException("unknown signal " + message.path("signal"));
        }
    }

    /** Logged at once, so that a replay stops before the steps that follow. */
    private void frameUsed(String frameId) {
        if (tab.frames.claimBlindSpot(frameId)) {
            String detail = "Something was done in a frame that the recorder could not get into.";
            inbox.add(tab, Sighting.now(tab.place(), new SessionFact.Gap("not_attached", detail, true)));
        }
    }

    private void resized(PageFact.Resized now) {
        if (!now.equals(size)) {
            inbox.add(tab, new Sighting(System.currentTimeMillis(), tab.id + "-size-" + resizes, tab.place(), now));
            resizes += size == null ? 1 : 0;
            size = now;
        }
    }

    /** Says the size again, after a stretch in which a change would not have been logged. */
    void repeatSize() {
        PageFact.Resized known = size;
        size = null;
        Optional.ofNullable(known).ifPresent(this::resized);
    }

    private void fact(World world, JsonNode message) {
        String gesture = message.path("gesture").asText();
        if (message.has("secret")) {
            redactor.learn(gesture, message.path("secret").asText());
        }
        if (message.has("surroundings") && message.get("fact") instanceof ObjectNode taken) {
            Json.MAPPER
                    .convertValue(message.get("surroundings"), TextAround.class)
                    .maskCutSecrets(taken, redactor);
        }
        Fact fact = read(message.path("fact"));
        Sighting sighting = bursts.cut(
                new Sighting(message.path("time").asLong(), gesture, tab.placeOf(world.frameId()), fact),
                System.currentTimeMillis());
        if (sighting.fact() instanceof DomFact.Input input) {
            tab.noteTyping(sighting.time(), input);
        }
        boolean complete = tab.frames.isDescribed(world.frameId()) && !(fact instanceof DomFact.FileChosen);
        inbox.add(tab, sighting, message.path("field").textValue(), complete ? null : seen -> completed(seen, world));
    }

    /** A type's name is unique only within its family. What cannot be read must not go missing unmarked. */
    private static Fact read(JsonNode fact) {
        for (Class<? extends Fact> family : List.of(DomFact.class, PageFact.class, SessionFact.class)) {
            try {
                return Json.MAPPER.treeToValue(fact, family);
            } catch (JsonProcessingException notOfThisFamily) {
                // The next may know it.
            }
        }
        return new SessionFact.Gap("unreadable", "Something was done here that could not be logged.", true);
    }

    private Sighting completed(Sighting sighting, World world) {
        Sighting placed = sighting;
        if (!tab.frames.isDescribed(world.frameId()) && tab.frames.has(world.frameId())) {
            tab.frames.describe(world.frameId());
            placed = sighting.at(new Place(tab.id, sighting.place().url(), tab.frames.chain(world.frameId())));
        }
        if (sighting.fact() instanceof DomFact.FileChosen chosen) {
            List<String> paths = IntStream.range(0, chosen.files().size())
                    .mapToObj(index -> world.cdp()
                            .send("DOM.getFileInfo", Map.of("objectId", world.handleFrom("chosenFile", index)))
                            .path("path")
                            .asText())
                    .toList();
            return paths.contains("")
                    ? placed
                    : placed.with(new DomFact.FileChosen(paths, chosen.dropped(), chosen.target()));
        }
        return placed;
    }
}
