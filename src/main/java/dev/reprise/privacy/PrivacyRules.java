package dev.reprise.privacy;

import com.google.re2j.Pattern;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a {@code privacy.json} asks for. */
public final class PrivacyRules {
    /** A text in one of the file's lists. */
    record Entry(String text, int line) {}

    private final @Nullable Path file;
    private final Map<String, List<Entry>> lists;
    private final Map<String, Boolean> switches;
    private final List<Pattern> patterns;

    PrivacyRules(
            @Nullable Path file,
            Map<String, List<Entry>> lists,
            Map<String, Boolean> switches,
            List<Pattern> patterns) {
        this.file = file;
        this.lists = Map.copyOf(lists);
        this.switches = Map.copyOf(switches);
        this.patterns = List.copyOf(patterns);
    }

    public static PrivacyRules defaults() {
        return new PrivacyRules(null, Map.of(), Map.of(), List.of());
    }

    static PrivacyRules none() {
        return new PrivacyRules(null, Map.of(), Map.of("useDefaultPatterns", false), List.of());
    }

    /** Refuses a file with any mistake, since a rule that is skipped would leak what it was written for. */
    public static PrivacyRules read(Path file) {
        return new PrivacyFile(file).read();
    }

    /** Where the rules came from; null for the defaults. */
    public @Nullable Path file() {
        return file;
    }

    public List<String> maskSelectors() {
        return texts("maskSelectors");
    }

    /** The line of the file that holds one of the {@link #maskSelectors()}, or 0. */
    public int lineOf(String selector) {
        return entries("maskSelectors").stream()
                .filter(entry -> entry.text().equals(selector))
                .mapToInt(Entry::line)
                .findFirst()
                .orElse(0);
    }

    /** Whether the address contains one of {@code excludeUrls}, in any case, where * stands for any text. */
    public boolean excludesUrl(String url) {
        return anyIn(url, texts("excludeUrls"));
    }

    private static boolean contains(String address, String rule) {
        int from = 0;
        for (String part : rule.strip().split("\\*", -1)) {
            int at = address.indexOf(part, from);
            if (at < 0) {
                return false;
            }
            from = at + part.length();
        }
        return true;
    }

    /** Whether the title contains one of {@code excludeWindows}, or either name one of {@code excludeProcesses}. */
    public boolean excludesWindow(String title, String process, String app) {
        List<String> processes = texts("excludeProcesses");
        return anyIn(title, texts("excludeWindows")) || anyIn(process, processes) || anyIn(app, processes);
    }

    private static boolean anyIn(String text, List<String> rules) {
        return rules.stream().anyMatch(rule -> contains(text.toLowerCase(Locale.ROOT), rule.toLowerCase(Locale.ROOT)));
    }

    public boolean recordTerminals() {
        return switches.getOrDefault("recordTerminals", false);
    }

    boolean useDefaultPatterns() {
        return switches.getOrDefault("useDefaultPatterns", true);
    }

    List<Pattern> redactPatterns() {
        return patterns;
    }

    private List<String> texts(String key) {
        return entries(key).stream().map(Entry::text).toList();
    }

    private List<Entry> entries(String key) {
        return lists.getOrDefault(key, List.of());
    }
}
