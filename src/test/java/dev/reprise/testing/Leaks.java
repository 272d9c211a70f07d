package dev.reprise.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Searches for secrets. It decodes the text, since every encoder escapes a different set of characters. */
public final class Leaks {
    private static final int NESTED_ENCODINGS = 3;
    /** Shorter runs of base64 turn up by chance. */
    private static final int SHORTEST_BASE64 = 6;

    private static final Pattern PERCENT = Pattern.compile("(?:%\\p{XDigit}{2})++");
    private static final Pattern JSON = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|([\"\\\\/nrt]))");
    private static final Pattern HTML = Pattern.compile("&(?:#(\\d{1,6})|#[xX](\\p{XDigit}{1,5})|([a-z]{2,4}));");
    private static final Map<String, String> JSON_ESCAPES = Map.of("n", "\n", "r", "\r", "t", "\t");
    private static final Map<String, String> ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");

    private Leaks() {}

    /** Searches the name and content of every file, inside ZIPs too. The browser's own profile is left out. */
    public static void assertAbsent(Path folder, String... secrets) {
        List<String> leaks = new ArrayList<>();
        try (Stream<Path> tree = Files.walk(folder)) {
            List<Path> files = tree.filter(Files::isRegularFile)
                    .filter(file -> !("/" + folder.relativize(file)).contains("/.browser-profile/"))
                    .toList();
            assertThat(files).as("files to search in %s", folder).isNotEmpty();
            for (Path file : files) {
                searchFile(folder.relativize(file).toString(), Files.readAllBytes(file), secrets, leaks);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        assertThat(leaks).as("secrets in %s", folder).isEmpty();
    }

    public static void assertAbsent(String text, String... secrets) {
        List<String> leaks = new ArrayList<>();
        search("the text", text, secrets, leaks);
        assertThat(leaks).as("secrets").isEmpty();
    }

    private static void searchFile(String name, byte[] content, String[] secrets, List<String> leaks)
            throws IOException {
        search(name, name + "\n" + new String(content, UTF_8), secrets, leaks);
        // Anything but a ZIP has no entries.
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(content))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                searchFile(name + "!" + entry.getName(), zip.readAllBytes(), secrets, leaks);
            }
        }
    }

    private static void search(String place, String text, String[] secrets, List<String> leaks) {
        assertThat(secrets).as("secrets to search for").isNotEmpty().doesNotContain("");
        Set<String> readings = readingsOf(text);
        for (String secret : secrets) {
            formsOf(secret).stream()
                    .flatMap(form -> readings.stream()
                            .filter(reading -> reading.contains(form))
                            .map(reading -> around(reading, form)))
                    .findFirst()
                    .ifPresent(excerpt -> leaks.add(secret + " in " + place + ": " + excerpt));
        }
    }

    private static String around(String text, String form) {
        int at = text.indexOf(form);
        return text.substring(Math.max(0, at - 60), Math.min(text.length(), at + form.length() + 30));
    }

    private static Set<String> formsOf(String secret) {
        Set<String> forms = new HashSet<>(List.of(secret, secret.replace(' ', '+')));
        for (String plain : List.of(secret, URLEncoder.encode(secret, UTF_8))) {
            byte[] bytes = plain.getBytes(UTF_8);
            // Only the characters that the secret alone decides, at each of the three alignments.
            for (int skipped = 0; skipped < Math.min(3, bytes.length); skipped++) {
                byte[] rest = Arrays.copyOfRange(bytes, skipped, bytes.length);
                String base64 = Base64.getEncoder().encodeToString(rest).substring(0, rest.length * 8 / 6);
                if (base64.length() >= SHORTEST_BASE64) {
                    forms.add(base64);
                    forms.add(base64.replace('+', '-').replace('/', '_'));
                }
            }
        }
        return forms;
    }

    private static Set<String> readingsOf(String text) {
        Set<String> readings = new HashSet<>(List.of(text));
        List<String> newest = List.of(text);
        for (int depth = 0; depth < NESTED_ENCODINGS; depth++) {
            List<String> next = new ArrayList<>();
            for (String each : newest) {
                for (String decoded : decodings(each)) {
                    if (readings.add(decoded)) {
                        next.add(decoded);
                    }
                }
            }
            newest = next;
        }
        return readings;
    }

    private static List<String> decodings(String text) {
        return List.of(
                replace(text, PERCENT, run -> URLDecoder.decode(run.group(), UTF_8)),
                replace(text, JSON, Leaks::unescapeJson),
                replace(text, HTML, Leaks::unescapeHtml));
    }

    private static String unescapeJson(MatchResult escape) {
        return escape.group(1) != null
                ? Character.toString(Integer.parseInt(escape.group(1), 16))
                : JSON_ESCAPES.getOrDefault(escape.group(2), escape.group(2));
    }

    private static String unescapeHtml(MatchResult entity) {
        if (entity.group(3) != null) {
            return ENTITIES.getOrDefault(entity.group(3), entity.group());
        }
        return Character.toString(
                entity.group(1) != null ? Integer.parseInt(entity.group(1)) : Integer.parseInt(entity.group(2), 16));
    }

    private static String replace(String text, Pattern pattern, Function<MatchResult, String> decode) {
        return pattern.matcher(text).replaceAll(match -> Matcher.quoteReplacement(decode.apply(match)));
    }
}
