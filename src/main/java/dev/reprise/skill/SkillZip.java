package dev.reprise.skill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.element.Words;
import dev.reprise.privacy.Redactor;
import dev.reprise.problem.Problem;
import dev.reprise.store.Checksum;
import dev.reprise.store.Disk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** A skill as a ZIP with its folder at the root. The same files give the same bytes, whenever and wherever they were saved. */
public final class SkillZip {
    /** A ZIP holds local time with no zone, so this is the same in all of them. */
    private static final LocalDateTime SAVED = LocalDateTime.of(2000, 1, 1, 12, 0);

    private static final long MOST_BYTES = 200L << 20;

    private final SkillFolder folder;
    private final Map<String, byte[]> contents = new LinkedHashMap<>();
    private final List<String> strippedKeys;
    private final List<Finding> warnings;

    /**
     * A ZIP that has been written and read back.
     *
     * @param leftOut why each file or folder that is not in it was left out
     */
    public record Exported(
            String name,
            Path zipPath,
            int bytes,
            String sha256,
            List<String> files,
            Map<String, String> leftOut,
            List<String> strippedKeys,
            List<Finding> warnings) {}

    /** Refuses a skill that does not pass the check. The folder itself is never changed. */
    public SkillZip(Path skill, boolean stripClaudeCodeKeys, Redactor redactor) {
        folder = SkillCheck.open(skill);
        if (folder.files().stream().mapToLong(folder::size).sum() > MOST_BYTES) {
            throw Problem.badInput(
                    "skill_too_large", folder.root() + " holds more than 200 MB.", "Move the large files out of it.");
        }
        String written = SkillCheck.instructionsIn(folder);
        Optional<SkillFile> toStrip = SkillFile.ifWellFormed(written).filter(file -> stripClaudeCodeKeys);
        strippedKeys = toStrip.stream()
                .flatMap(file -> file.keys().stream())
                .map(SkillFile.Key::name)
                .filter(Specification.CLAUDE_CODE_KEYS::contains)
                .toList();
        String instructions =
                toStrip.map(file -> file.without(strippedKeys::contains)).orElse(written);
        SkillCheck check = SkillCheck.of(folder, instructions, List.of(), redactor);
        if (!check.valid()) {
            throw Problem.failed(
                    "skill_check_failed",
                    "The skill was not exported. " + check.errors().get(0).describe(),
                    "See all that is wrong with: reprise skill check "
                            + Words.forShell(folder.root().toString()));
        }
        warnings = check.warnings();
        folder.files()
                .forEach(file -> contents.put(
                        file, file.equals(SkillFile.NAME) ? instructions.getBytes(UTF_8) : folder.bytes(file)));
    }

    public String name() {
        return folder.name();
    }

    public boolean holds(Path file) {
        return file.startsWith(folder.root());
    }

    public boolean isIn(Path file) {
        return Disk.holds(file, bytes());
    }

    private byte[] bytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : contents.entrySet()) {
                ZipArchiveEntry entry = new ZipArchiveEntry(name() + "/" + file.getKey());
                entry.setTime(SAVED.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
                entry.setUnixMode(
                        UnixStat.FILE_FLAG | (folder.isProgram(file.getKey(), file.getValue()) ? 0755 : 0644));
                zip.putArchiveEntry(entry);
                zip.write(file.getValue());
                zip.closeArchiveEntry();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public Exported writeTo(Path file) {
        byte[] bytes = bytes();
        Disk.write(file, out -> out.write(bytes));
        try {
            readBack(file);
        } catch (IOException e) {
            Disk.delete(file);
            throw Problem.io("read back " + file, e);
        }
        return new Exported(
                name(),
                file,
                bytes.length,
                Checksum.of(bytes),
                folder.files(),
                folder.leftOut(),
                strippedKeys,
                warnings);
    }

    /** With another reader than the one that wrote it. */
    private void readBack(Path file) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
            for (Map.Entry<String, byte[]> expected : contents.entrySet()) {
                ZipEntry entry = zip.getNextEntry();
                if (entry == null
                        || !entry.getName().equals(name() + "/" + expected.getKey())
                        || !Arrays.equals(zip.readAllBytes(), expected.getValue())) {
                    throw new IOException(Words.quote(expected.getKey()) + " is not as it was written");
                }
            }
        }
    }
}
