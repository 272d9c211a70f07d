package dev.reprise.skill;

import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What lies in a skill's folder, by relative paths with forward slashes, in alphabetical order.
 *
 * @param files those that make up the skill
 * @param leftOut why each of the others is not for sharing
 */
record SkillFolder(Path root, List<String> files, Map<String, String> leftOut) {
    static final String EVIDENCE_REASON = "evidence";
    static final String LINK_REASON = "link";

    private static final int MOST_ENTRIES = 10_000;
    private static final Pattern CLUTTER =
            Pattern.compile("(.*/)?(\\.git|node_modules|__pycache__|\\.venv|\\.DS_Store|Thumbs\\.db)|assets/versions");
    private static final Pattern EVIDENCE = Pattern.compile(
            "(?i)(desktop-)?events(-.*)?\\.jsonl(\\.bak)?|session\\.json|trace(-\\d+)?\\.zip|screens|evidence|recordings|runs"
                    + "|timeline\\.md|.*\\.(har|trace|network)|(video|narration|recording)[^/]*\\.(webm|mp4|mkv|wav)");

    static SkillFolder at(Path root) {
        List<String> files = new ArrayList<>();
        Map<String, String> leftOut = new TreeMap<>();
        Deque<Path> waiting = new ArrayDeque<>(Disk.list(root));
        for (int seen = 0; !waiting.isEmpty(); seen++) {
            if (seen > MOST_ENTRIES) {
                throw Problem.badInput(
                        "skill_too_large",
                        root + " holds more than 10,000 files.",
                        "Check that this is the skill's own folder.");
            }
            Path entry = waiting.remove();
            String path = root.relativize(entry).toString().replace(File.separatorChar, '/');
            Optional<String> reason = whyLeftOut(entry, path);
            if (reason.isPresent()) {
                leftOut.put(path, reason.get());
            } else if (Files.isDirectory(entry)) {
                waiting.addAll(Disk.list(entry));
            } else {
                files.add(path);
            }
        }
        return new SkillFolder(root, files.stream().sorted().toList(), leftOut);
    }

    private static Optional<String> whyLeftOut(Path entry, String path) {
        String name = String.valueOf(entry.getFileName());
        if (CLUTTER.matcher(path).matches()) {
            return Optional.of("clutter");
        }
        if (EVIDENCE.matcher(name).matches()) {
            return Optional.of(EVIDENCE_REASON);
        }
        if (name.startsWith(".")) {
            return Optional.of("hidden");
        }
        return Disk.isRealFolder(entry) || Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)
                ? Optional.empty()
                : Optional.of(LINK_REASON);
    }

    String name() {
        return String.valueOf(root.getFileName());
    }

    long size(String file) {
        return root.resolve(file).toFile().length();
    }

    byte[] bytes(String file) {
        return Disk.read(root.resolve(file));
    }

    /** A script counts even when a copy has lost its mode, so that a ZIP does not depend on where it was made. */
    boolean isProgram(String file, byte[] content) {
        return (content.length > 1 && content[0] == '#' && content[1] == '!')
                || (file.startsWith("scripts/") && !file.contains(".") && Files.isExecutable(root.resolve(file)));
    }
}
