package dev.reprise.capture.browser;

import static java.util.Objects.requireNonNull;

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
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    /** What {@code survey.js} answers: the text in view, what to paint over, and the document's width. */
    private record Survey(String text, List<Box> boxes, int width) {
        List<Box> boxesWithin(Box frame) {
            double scale = (double) frame.width() / width;
            return boxes.stream()
                    .map(box -> box.scaled(scale).moved(frame.x(), frame.y()))
                    .toList();
        }
    }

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
        tab.frames.worlds().forEach(world -> world.call("surveyFields", Set.of(), Set.of()));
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
        Survey top = survey(tab.mainWorld().orElseThrow(() -> new PlaywrightException("The tab is between documents")));
        List<Box> boxes = new ArrayList<>(top.boxes());
        for (String frameId : tab.frames.inner()) {
            Survey inner = tab.frames
                    .worldOf(frameId)
                    .filter(seen -> !rules.excludesUrl(tab.frames.urlOf(frameId)))
                    .map(this::survey)
                    .orElse(null);
            if (inner == null) {
                tab.frames.boxOf(frameId).ifPresent(boxes::add);
            } else if (!inner.boxes().isEmpty()) {
                tab.frames.boxOf(frameId).map(inner::boxesWithin).ifPresent(boxes::addAll);
            }
        }
        return new Cover(tab.frames.worlds(), top.width(), boxes);
    }

    /** Each part is searched by itself, since a secret with no marked end, as a cut key, runs to the end of its text. */
    private Survey survey(World world) {
        List<Survey> parts = survey(world, Set.of());
        Set<String> secrets = parts.stream()
                .flatMap(part -> redactor.secretsIn(part.text()).stream())
                .collect(Collectors.toSet());
        List<Box> boxes = (secrets.isEmpty() ? parts : survey(world, secrets))
                .stream().flatMap(part -> part.boxes().stream()).toList();
        return new Survey("", boxes, parts.get(0).width());
    }

    private List<Survey> survey(World world, Set<String> secrets) {
        return Stream.of(world.call("surveyText", secrets), world.call("surveyFields", secrets, hiddenFields))
                .map(answer -> Json.MAPPER.convertValue(answer, Survey.class))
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
