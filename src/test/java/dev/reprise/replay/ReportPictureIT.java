package dev.reprise.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.store.Disk;
import dev.reprise.testing.Reprise;
import dev.reprise.testing.Site;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("headless")
final class ReportPictureIT {
    private static final String ROWS = """
            <style>body { margin: 0 } body > * { display: block; width: 200px; height: 40px; box-sizing: border-box }</style>
            <select autocomplete=cc-exp-month><option>07</select>
            <div contenteditable aria-label="Security code">83</div>
            <select aria-label=Size><option>07</select>""";

    @Test
    void aSecretListOrEditorIsPaintedOverAsAFieldIs(@TempDir Path folder) throws IOException {
        try (Site site = new Site().page("/", ROWS);
                Reprise reprise = new Reprise(folder)) {
            String workflow = OrderDesk.workflow(
                    folder.resolve("workflow.json"),
                    "",
                    "{'intent':'Open it','action':{'type':'navigate','url':'" + site.url("/") + "'}}",
                    OrderDesk.click("Pay", ""));

            reprise.run("replay", workflow, "--headless", "--timeout", "2");

            BufferedImage picture = ImageIO.read(
                    pictureIn(Disk.list(reprise.home().resolve("runs")).get(0)).toFile());
            assertThat(Stream.of(20, 60, 100).map(y -> (picture.getRGB(100, y) & 0xC0C0C0) == 0))
                    .containsExactly(true, true, false);
        }
    }

    private static Path pictureIn(Path run) throws IOException {
        try (Stream<Path> files = Files.walk(run)) {
            return files.filter(file -> file.toString().endsWith(".jpg"))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
