package dev.reprise.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.store.Disk;
import dev.reprise.store.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What the libraries' licences ask of whoever passes them on. */
final class Notices {
    private static final String COPYRIGHT = "Copyright \\(c\\) \\d{4}.*";

    /** A licence by its names in POMs, and what its text must hold. Of a library's licences, the first here is taken. */
    private record Duty(String names, String text) {}

    private static final List<Duty> DUTIES = List.of(
            new Duty("Apache", "Version 2.0, January 2004.*END OF TERMS AND CONDITIONS"),
            new Duty("EPL", "Eclipse Public License - v 2.0.*GRANT OF RIGHTS"),
            new Duty("MIT-0", "asks for no notice"),
            new Duty("MIT", COPYRIGHT + "Permission is hereby granted.*DEALINGS IN THE SOFTWARE"),
            new Duty("BSD|Go License", COPYRIGHT + "Redistributions in binary form.*POSSIBILITY OF SUCH DAMAGE"));

    private Notices() {}

    static void assertComplete(Path top) {
        assertThat(top.resolve("licenses/node.txt")).content(UTF_8).contains("Node.js");
        List<String> entries =
                TextFile.read(top.resolve("THIRD-PARTY-NOTICES.txt")).lines().toList();
        assertThat(Disk.list(top.resolve("libexec/lib"))).isNotEmpty().allSatisfy(jar -> {
            String name = jar.getFileName().toString().replaceFirst("\\.jar$", "");
            String texts = words(TextFile.read(top.resolve("licenses/" + name + ".txt")));
            assertThat(texts).containsPattern(dutyOf(name, entries).text());
            assertHasItsNoticeFiles(texts, jar);
        });
    }

    private static Duty dutyOf(String name, List<String> entries) {
        String coordinates = name.replaceFirst("(.*?)-(\\d.*)", ":$1:$2 ");
        String entry = entries.stream()
                .filter(line -> line.contains(coordinates))
                .findFirst()
                .orElseThrow(() -> new AssertionError(name + " is not listed"));
        return DUTIES.stream()
                .filter(duty -> Pattern.compile(duty.names()).matcher(entry).find())
                .findFirst()
                .orElseThrow(() -> new AssertionError("Read this licence, and add what it asks for: " + entry));
    }

    private static void assertHasItsNoticeFiles(String texts, Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().matches("(.*/)?NOTICE(\\.txt|\\.md)?")) {
                    assertThat(texts)
                            .contains(words(new String(zip.getInputStream(entry).readAllBytes(), UTF_8)));
                }
            }
        }
    }

    private static String words(String text) {
        return text.replaceAll("\\s+", " ").strip();
    }
}
