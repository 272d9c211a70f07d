package dev.reprise.bench;

import dev.reprise.element.Box;
import dev.reprise.element.Fingerprint;
import dev.reprise.problem.Problem;
import dev.reprise.store.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** One file of the relocation data: elements of an old page, and every element of the new one. */
record RelocationSite(String site, List<Element> candidates, List<Case> cases) {

    /** {@code right} holds the indexes of the candidates that are the recorded control. */
    record Case(Element recorded, List<Integer> right) {}

    record Element(
            String tag,
            String id,
            String name,
            List<String> classes,
            String href,
            String alt,
            String text,
            List<String> nearbyWords,
            String xpath,
            List<Integer> box) {

        /** The data has no roles, accessible names, input types or peers, and none is made up. */
        Fingerprint fingerprint() {
            return new Fingerprint(
                    tag,
                    null,
                    null,
                    null,
                    present(text) == null ? present(alt) : text,
                    null,
                    false,
                    present(id),
                    present(name),
                    null,
                    present(href),
                    classes,
                    nearbyWords,
                    List.of(),
                    present(xpath) == null ? null : cssPath(),
                    box.size() == 4 ? new Box(box.get(0), box.get(1), box.get(2), box.get(3)) : null);
        }

        private String cssPath() {
            return xpath.substring(1)
                    .replace("[1]", "")
                    .replaceAll("\\[(\\d+)]", ":nth-of-type($1)")
                    .replace("/", " > ");
        }

        private static String present(String value) {
            return value == null || value.isBlank() ? null : value;
        }
    }

    static RelocationSite read(Path file) {
        try (InputStream bytes = Files.newInputStream(file);
                InputStream json = new GZIPInputStream(bytes)) {
            return Json.MAPPER.readValue(json, RelocationSite.class);
        } catch (IOException e) {
            throw Problem.io("read " + file, e);
        }
    }
}
