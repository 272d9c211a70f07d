package dev.reprise.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.reprise.problem.Problem;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** File operations that leave nothing half-written, and fail with a {@link Problem}. */
public final class Disk {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss").withZone(ZoneOffset.UTC);

    private static final Duration IN_USE_PATIENCE = Duration.ofSeconds(3);
    private static final Duration RETRY = Duration.ofMillis(15);

    private interface Change {
        void make() throws IOException;
    }

    private Disk() {}

    /** What goes into a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Creates the folder and any missing parent, for the owner alone. */
    public static Path createFolder(Path folder) {
        try {
            Path outermostNew = null;
            for (Path path = folder.toAbsolutePath();
                    path != null && !Files.isDirectory(path);
                    path = path.getParent()) {
                outermostNew = path;
            }
            if (outermostNew == null) {
                return folder;
            }
            OwnerOnly.restrict(Files.createDirectories(outermostNew, OwnerOnly.folderMode()));
            return Files.createDirectories(folder, OwnerOnly.folderMode());
        } catch (IOException e) {
            throw Problem.io("create the folder " + folder, e);
        }
    }

    /** Creates an owner-only folder, unless another process got there first. */
    public static boolean createNewFolder(Path folder) {
        try {
            OwnerOnly.restrict(Files.createDirectory(folder, OwnerOnly.folderMode()));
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
            return OwnerOnly.restrict(Files.createTempDirectory(prefix, OwnerOnly.folderMode()));
        } catch (IOException e) {
            throw Problem.io("create a temporary folder", e);
        }
    }

    /** Windows refuses to replace, move or delete what a reader or a virus scanner has open for a moment. */
    private static void insist(Change change) throws IOException {
        long start = System.nanoTime();
        while (true) {
            try {
                change.make();
                return;
            } catch (NoSuchFileException | FileAlreadyExistsException forGood) {
                throw forGood;
            } catch (FileSystemException maybeInUse) {
                if (!Machine.isWindows() || System.nanoTime() - start > IN_USE_PATIENCE.toNanos()) {
                    throw maybeInUse;
                }
                LockSupport.parkNanos(RETRY.toNanos());
            }
        }
    }

    public static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw Problem.io("read " + file, e);
        }
    }

    /** Whether the file has exactly these bytes. One of another size is not read. */
    public static boolean holds(Path file, byte[] content) {
        return file.toFile().length() == content.length && Arrays.equals(read(file), content);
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
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(OwnerOnly.restrict(draft)))) {
                    content.writeTo(out);
                }
                insist(() -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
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
            insist(() -> Files.move(from, to));
        } catch (DirectoryNotEmptyException onAnotherDisk) {
            copy(from, to);
            delete(from);
        } catch (IOException e) {
            throw Problem.io("move " + from + " to " + to, e);
        }
    }

    /** Copies a file or a whole folder to a place that is free. Links are copied as links. */
    public static void copy(Path from, Path to) {
        try {
            Files.copy(from, to, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES);
        } catch (IOException e) {
            throw Problem.io("copy " + from + " to " + to, e);
        }
        if (isRealFolder(from)) {
            list(from).forEach(entry -> copy(entry, to.resolve(String.valueOf(entry.getFileName()))));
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
        if (isRealFolder(path)) {
            list(path).forEach(Disk::delete);
        }
        try {
            insist(() -> Files.deleteIfExists(path));
        } catch (IOException e) {
            throw Problem.io("delete " + path, e);
        }
    }

    /** Whether it is a folder itself, and not a link or a junction to one. */
    public static boolean isRealFolder(Path path) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && !FolderLinks.isLink(path);
    }

    public static Path parent(Path path) {
        return requireNonNullElse(path.toAbsolutePath().getParent(), path);
    }
}
