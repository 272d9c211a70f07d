package dev.reprise.journey;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.element.Point;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import dev.reprise.testing.Display;
import dev.reprise.testing.Patience;
import dev.reprise.testing.Workstation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A finished desktop recording, as its tests read it. */
record DesktopLog(Path folder, List<JsonNode> events) {
    static void start(Workstation desk, String... options) {
        desk.reprise()
                .ok(Stream.concat(Stream.of("desktop", "task", "--detach"), Stream.of(options))
                        .toArray(String[]::new));
    }

    static DesktopLog stop(Workstation desk) {
        assertThat(desk.reprise().ok("stop").path("cleanStop").asBoolean()).isTrue();
        return new DesktopLog(desk.reprise().recording("task"), desk.events("task"));
    }

    /** Waits until the log so far has such a deed. */
    static void await(Workstation desk, String deed) {
        Patience.await(deed)
                .until(() -> new DesktopLog(Path.of(""), desk.events("task")).deeds(), deeds -> deeds.contains(deed));
    }

    List<JsonNode> ofType(String type) {
        return events.stream()
                .filter(event -> event.path("type").asText().equals(type))
                .toList();
    }

    JsonNode targetOf(JsonNode input) {
        return events.stream()
                .filter(event -> event.path("forSeq").equals(input.path("seq")))
                .findFirst()
                .orElse(Json.MAPPER.missingNode());
    }

    /** Each input in a few words, such as {@code click button OK}. */
    List<String> deeds() {
        return events.stream()
                .filter(event -> event.path("kind").asText().equals("input"))
                .map(this::words)
                .toList();
    }

    private String words(JsonNode input) {
        JsonNode target = targetOf(input);
        String aim = (target.path("role").asText(target.path("reason").asText()) + " "
                        + target.path("label").asText(target.path("name").asText()))
                .strip();
        String type = input.path("type").asText();
        return switch (type) {
            case "click" ->
                (input.path("count").asInt() > 1 ? "double " : "")
                        + (input.path("button").asText().equals("right") ? "right " : "") + "click " + aim;
            case "text" ->
                "type "
                        + (input.path("masked").asBoolean()
                                ? "<" + input.path("reason").asText() + ">"
                                : input.path("text").asText());
            case "press" ->
                "press " + String.join("", texts(input.path("modifiers"), "+"))
                        + input.path("key").asText();
            case "scroll" -> "scroll " + input.path("direction").asText() + " " + input.path("amount");
            case "selection" ->
                "selected " + input.path("text").asText(String.join("", texts(input.path("items"), ";")));
            case "copy" -> "copy " + input.path("text").asText();
            default -> type + " " + aim;
        };
    }

    private static List<String> texts(JsonNode array, String suffix) {
        return array.valueStream().map(item -> item.asText() + suffix).toList();
    }

    /** The brightness of a point of the screen in each picture, from 0 to 255. */
    List<Integer> brightnessAt(Point point) {
        return Disk.list(folder.resolve("screens")).stream()
                .filter(file -> file.getFileName().toString().startsWith("desktop-"))
                .map(file -> {
                    try {
                        BufferedImage picture = ImageIO.read(file.toFile());
                        assertThat(picture.getWidth()).isEqualTo(Display.WIDTH / 2);
                        return picture.getRGB(point.x() / 2, point.y() / 2) >> 8 & 0xff;
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                })
                .toList();
    }
}
