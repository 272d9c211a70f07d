package dev.reprise.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

final class DiskTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNoDraft() {
        Path file = folder.resolve("a");
        Disk.write(file, "old");

        assertThatThrownBy(() -> Disk.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("disk full");
                }))
                .hasMessageContaining("disk full");
        assertThat(file).hasContent("old");
        assertThat(Disk.list(folder)).containsExactly(file);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void newFilesAndFoldersAreForTheOwnerAlone() throws IOException {
        Disk.write(folder.resolve("a/b/c"), "text");

        assertThat(permissions("a")).isEqualTo("rwx------");
        assertThat(permissions("a/b/c")).isEqualTo("rw-------");
    }

    @Test
    void aMoveNeverReplacesAnything() {
        Disk.write(folder.resolve("a"), "a");
        Disk.write(folder.resolve("b"), "b");

        assertThatThrownBy(() -> Disk.move(folder.resolve("a"), folder.resolve("b")))
                .hasMessageContaining("is in the way");
        assertThat(folder.resolve("b")).hasContent("b");
    }

    @Test
    void aStampedPlaceIsAlwaysFree() {
        for (int i = 0; i < 3; i++) {
            Disk.write(Disk.stamped(folder, "run", ".txt"), "text");
        }

        assertThat(Disk.list(folder)).hasSize(3);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void deletingNeverFollowsALink() throws IOException {
        Disk.write(folder.resolve("kept/a"), "text");
        Path doomed = Disk.createFolder(folder.resolve("doomed"));
        Files.createSymbolicLink(doomed.resolve("link"), folder.resolve("kept"));
        Disk.delete(doomed);

        assertThat(doomed).doesNotExist();
        assertThat(folder.resolve("kept/a")).exists();
    }

    private String permissions(String path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(path)));
    }
}
