package dev.reprise.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.reprise.problem.Problem;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.stream.Stream;

/** File operations that leave nothing half-written, and fail with a {@link Problem}. */
public final class Disk {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss").withZone(ZoneOffset.UTC);

    private Disk() {}

    /** What goes into a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Creates the folder and any missing parent, for the owner alone. */
    public static Path createFolder(Path folder) {
        try {
            if (Files.isDirectory(folder)) {
                return folder;
            }
            return Files.createDirectories(folder, ownerOnly());
        } catch (IOException e) {
            throw Problem.io("create the folder " + folder, e);
        }
    }

    /** Creates an owner-only folder, unless another process got there first. */
    public static boolean createNewFolder(Path folder) {
        try {
            Files.createDirectory(folder, ownerOnly());
            return true;
        } catch (FileAlreadyExistsException taken) {
            return false;
        } catch (IOException e) {
            throw Problem.io("create the folder " + folder, e);
        }
    }

    /** An owner-only folder among the system's temporary files. */
    public static Path createTemporaryFolder(String prefix) {
        try {
            return Files.createTempDirectory(prefix, ownerOnly());
        } catch (IOException e) {
            throw Problem.io("create a temporary folder", e);
        }
    }

    private static FileAttribute<?>[] ownerOnly() {
        return Machine.isWindows()
                ? new FileAttribute<?>[0]
                : new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
                };
    }

    public static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    /** Replaces the file in one step, with an owner-only one. Missing folders are created. */
    public static void write(Path file, Content content) {
        Path folder = createFolder(parent(file));
        try {
            Path draft = Files.createTempFile(folder, ".writing-", "");
            try {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                    content.writeTo(out);
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw Problem.io("write " + file, e);
        }
    }

    /** Moves a file or folder to a place that is free. */
    public static void move(Path from, Path to) {
        createFolder(parent(to));
        try {
            Files.move(from, to);
        } catch (IOException e) {
            throw Problem.io("move " + from + " to " + to, e);
        }
    }

    /** A free place in the folder, named by the stem and the time. */
    public static Path stamped(Path folder, String stem, String suffix) {
        String name = stem + "-" + STAMP.format(Instant.now());
        Path place = folder.resolve(name + suffix);
        for (int n = 2; Files.exists(place, LinkOption.NOFOLLOW_LINKS); n++) {
            place = folder.resolve(name + "-" + n + suffix);
        }
        return place;
    }

    /** The entries of a folder by name; none when it does not exist. */
    public static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw Problem.io("read the folder " + folder, e);
        }
    }

    /** Deletes a file or a whole folder, if it is there. Links are removed and never followed. */
    public static void delete(Path path) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            list(path).forEach(Disk::delete);
        }
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            throw Problem.io("delete " + path, e);
        }
    }

    public static Path parent(Path path) {
        return requireNonNullElse(path.toAbsolutePath().getParent(), path);
    }
}
