package dev.reprise.capture.browser;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.PlaywrightException;
import dev.reprise.element.Box;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.store.Json;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Takes pictures of a tab with every secret painted over, or takes none. For the browser thread. */
final class Camera {
    private static final int ATTEMPTS = 2;
    private static final int MARGIN = 2;

    record Picture(ByteBuffer jpeg, int width, int height) {}

    /** What must be painted over, in the tab's CSS pixels, and the documents that were asked. */
    private record Cover(List<World> worlds, int viewportWidth, List<Box> boxes) {}

    private final Redactor redactor;
    private final PrivacyRules rules;
    private final Set<String> hiddenFields;

    Camera(Redactor redactor, PrivacyRules rules, Set<String> hiddenFields) {
        this.redactor = redactor;
        this.rules = rules;
        this.hiddenFields = hiddenFields;
    }

    /** Has the tab's documents name the secrets that they show, as must happen before any snapshot. */
    void survey(Tab tab) {
        tab.frames.worlds().forEach(world -> world.call("surveyText"));
    }

    /** The picture counts only if the secrets stood in the same places just before and just after it was taken. */
    Optional<Picture> take(Tab tab) {
        Cover before = cover(tab);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            String data = requireNonNull(tab.cdp)
                    .send("Page.captureScreenshot", Map.of("format", "jpeg", "quality", 70, "optimizeForSpeed", true))
                    .path("data")
                    .asText();
            Cover after = cover(tab);
            if (after.equals(before)) {
                return Optional.of(painted(Base64.getDecoder().decode(data), after));
            }
            before = after;
        }
        return Optional.empty();
    }

    private Cover cover(Tab tab) {
        World top = tab.mainWorld().orElseThrow(() -> new PlaywrightException("The tab is between documents"));
        JsonNode survey = survey(top);
        List<Box> boxes = new ArrayList<>(boxesOf(survey));
        for (String frameId : tab.frames.inner()) {
            Optional<World> world =
                    tab.frames.worldOf(frameId).filter(seen -> !rules.excludesUrl(tab.frames.urlOf(frameId)));
            Optional<JsonNode> inner = world.map(this::survey);
            if (inner.isEmpty()) {
                tab.frames.boxOf(frameId).ifPresent(boxes::add);
            } else if (!boxesOf(inner.get()).isEmpty()) {
                tab.frames
                        .boxOf(frameId)
                        .ifPresent(frame -> boxesOf(inner.get())
                                .forEach(box -> boxes.add(box.scaled(frame.width()
                                                / inner.get().path("width").asDouble())
                                        .moved(frame.x(), frame.y()))));
            }
        }
        return new Cover(tab.frames.worlds(), survey.path("width").asInt(), boxes);
    }

    private JsonNode survey(World world) {
        Set<String> secrets = redactor.secretsIn(world.call("surveyText").asText());
        return world.call("surveyBoxes", secrets, hiddenFields);
    }

    private static List<Box> boxesOf(JsonNode survey) {
        return survey.path("boxes")
                .valueStream()
                .map(box -> Json.MAPPER.convertValue(box, Box.class))
                .toList();
    }

    private static Picture painted(byte[] jpeg, Cover cover) {
        try {
            // ImageIO would otherwise keep the unpainted picture in a temporary file.
            BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(jpeg)));
            if (cover.boxes().isEmpty()) {
                return new Picture(ByteBuffer.wrap(jpeg), image.getWidth(), image.getHeight());
            }
            Graphics2D brush = image.createGraphics();
            double scale = (double) image.getWidth() / cover.viewportWidth();
            brush.scale(scale, scale);
            brush.setColor(Color.BLACK);
            cover.boxes()
                    .forEach(box -> brush.fillRect(
                            box.x() - MARGIN, box.y() - MARGIN, box.width() + 2 * MARGIN, box.height() + 2 * MARGIN));
            brush.dispose();
            ByteArrayOutputStream painted = new ByteArrayOutputStream();
            try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(painted)) {
                ImageIO.write(image, "jpg", out);
            }
            return new Picture(ByteBuffer.wrap(painted.toByteArray()), image.getWidth(), image.getHeight());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
