package dev.reprise.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.store.Disk;
import dev.reprise.testing.Processes;
import dev.reprise.testing.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What people download, tried as they would: in a path with spaces, outside the checkout, and never as root. */
final class PackagesIT {
    private static final boolean ARM = System.getProperty("os.arch").equals("aarch64");
    private static final String PLATFORM = ARM ? "linux-arm64" : "linux-x64";

    private Path folder;
    private Newcomer user;

    @BeforeEach
    void arrive(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("my programs"));
        user = new Newcomer(temporary);
    }

    private static Result run(Object... command) {
        return Processes.run(new ProcessBuilder(
                        Arrays.stream(command).map(String::valueOf).toList()))
                .succeeded();
    }

    /** Gives the archive's one top folder. */
    private Path unpacked(String target) {
        Path archive = Path.of(run("scripts/package", "--out", folder.resolve("dist"), target)
                .out()
                .strip());
        Path place = folder.resolve(target);
        run("mkdir", "-m", "755", place);
        if (archive.toString().endsWith(".zip")) {
            run("unzip", "-q", archive, "-d", place);
        } else {
            run("tar", "-xzf", archive, "-C", place);
        }
        assertThat(Disk.list(place))
                .containsExactly(
                        place.resolve(archive.getFileName().toString().replaceFirst("\\.(zip|tar\\.gz)$", "")));
        return Disk.list(place).get(0);
    }

    private static List<String> driversIn(Path top) throws IOException {
        Path jar = Disk.list(top.resolve("libexec/lib")).stream()
                .filter(file -> file.toString().contains("driver-bundle"))
                .findFirst()
                .orElseThrow();
        try (ZipFile drivers = new ZipFile(jar.toFile())) {
            return drivers.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.contains("/node"))
                    .toList();
        }
    }

    private JsonNode demo(Path launcher) {
        Result demo = user.run(launcher, "demo", "--headless", "--json").succeeded();
        assertThat(demo.json().path("appState").toString()).contains("Corner Cafe", "Night Train");
        assertThat(demo.err()).doesNotContainIgnoringCase("warning").doesNotContain("SLF4J");
        Disk.copy(Path.of(demo.json().path("skillPath").asText()), folder.resolve("skill"));
        Disk.delete(Path.of(demo.json().path("folder").asText()));
        return demo.json();
    }

    @Test
    void theArchiveHasAllItsPartsAndRunsTheDemo() throws IOException {
        Path top = unpacked(PLATFORM);
        Path link = Files.createSymbolicLink(folder.resolve("reprise"), top.resolve("bin/reprise"));

        demo(link);

        assertThat(folder.resolve("skill/scripts/run"))
                .content()
                .contains(top.resolve("bin/reprise").toString());
        assertThat(driversIn(top)).containsExactly(ARM ? "driver/linux-arm64/node" : "driver/linux/node");
        Notices.assertComplete(top);
        assertThat(run(
                                "bash",
                                "-c",
                                "source \"$0\"; COMP_WORDS=(reprise repl); COMP_LINE='reprise repl'; COMP_CWORD=1; _complete_reprise; echo $COMPREPLY",
                                top.resolve("completions/reprise.bash"))
                        .out())
                .isEqualTo("replay\n");
        assertThat(user.withJava(folder)
                        .run(link, "list", "--json")
                        .json()
                        .path("error")
                        .asText())
                .isEqualTo("java_not_found");
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource({
        "linux-arm64, driver/linux-arm64/node, reprise",
        "macos-x64, driver/mac/node, reprise",
        "macos-arm64, driver/mac-arm64/node, reprise",
        "windows-x64, driver/win32_x64/node.exe, reprise.cmd"
    })
    void eachOtherArchiveHasItsOwnDriverAndLauncher(String platform, String driver, String launcher)
            throws IOException {
        Path top = unpacked(platform);

        assertThat(driversIn(top)).containsExactly(driver);
        assertThat(Disk.list(top.resolve("bin")))
                .containsExactly(top.resolve("bin").resolve(launcher));
    }

    @Test
    @Tag("slow")
    void theBundleNeedsNoJavaEvenForAScript() throws IOException {
        Path top = unpacked("bundle");
        Path script = Files.writeString(
                folder.resolve("Hello.java"),
                "class Hello { public static void main(String[] a) { System.out.print(a[0]); } }");
        user.withJava(folder);

        demo(top.resolve("bin/reprise"));

        assertThat(user.run(top.resolve("bin/reprise"), "exec", script.toString(), "Zoë")
                        .out())
                .isEqualTo("Zoë");
        assertThat(user.run(top.resolve("bin/Reprise"), "--version").out()).startsWith("reprise ");
    }

    /** It is a clone of the last commit, and builds with this user's Maven repository, which another could not write to. */
    @Test
    @Tag("slow")
    void aFreshCloneRunsTheDemoByTheReadmesCommand() {
        Path clone = folder.resolve("reprise");
        run("git", "clone", "--quiet", ".", clone);
        assertThat(clone.resolve("README.md")).content(UTF_8).contains("scripts/reprise demo");

        assertThat(run(clone.resolve("scripts/reprise"), "--version").err())
                .contains("Building")
                .doesNotContain("WARNING");
        demo(clone.resolve("scripts/reprise"));
    }
}
