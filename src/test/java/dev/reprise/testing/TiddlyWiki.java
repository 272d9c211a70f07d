package dev.reprise.testing;

import static dev.reprise.testing.Patience.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real, empty TiddlyWiki 5.1.23, served on loopback. */
public final class TiddlyWiki implements AutoCloseable {
    private final Path wiki;
    private final int port;
    private final Process server;

    /** Keeps the wiki in a new folder inside this one. */
    public TiddlyWiki(Path folder) {
        try {
            wiki = Files.createTempDirectory(Files.createDirectories(folder), "wiki");
            String program = program();
            Processes.run(new ProcessBuilder("node", program, wiki.toString(), "--init", "server"))
                    .succeeded();
            Files.createDirectories(tiddlers());
            port = freePort();
            server = Processes.start(
                    new ProcessBuilder("node", program, wiki.toString(), "--listen", "host=127.0.0.1", "port=" + port)
                            .redirectErrorStream(true)
                            .redirectOutput(wiki.resolve("server.log").toFile()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        try {
            await("TiddlyWiki to listen; see " + wiki.resolve("server.log"))
                    .failFast(() -> !server.isAlive())
                    .until(this::isListening);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    public String url() {
        return "http://127.0.0.1:" + port + "/";
    }

    /** The folder of {@code .tid} files. */
    public Path tiddlers() {
        return wiki.resolve("tiddlers");
    }

    @Override
    public void close() {
        Processes.end(server.toHandle());
    }

    private static String program() {
        String fetch = Reprise.CHECKOUT.resolve("scripts/fetch-test-app").toString();
        Result fetched = Processes.run(new ProcessBuilder(fetch, "tiddlywiki", "5.1.23"));
        return fetched.succeeded().out().strip() + "/tiddlywiki.js";
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private boolean isListening() {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }
}
