package dev.reprise.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.app.Faults;
import dev.reprise.problem.Problem;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Routes whose answers are JSON or a file, and whose errors are those of the commands. */
final class Api {
    private static final String ROOT = "/{token}/api/";
    private static final Map<String, String> SHOWN_TYPES =
            Map.of("jpg", "image/jpeg", "wav", "audio/wav", "webm", "video/webm");

    private final RoutesConfig routes;

    Api(RoutesConfig routes, Consumer<String> diagnostics) {
        this.routes = routes;
        routes.exception(Problem.class, Api::fail);
        routes.exception(Exception.class, (bug, request) -> fail(Faults.unforeseen(bug, diagnostics), request));
    }

    /** An empty {@link Optional} is answered as an empty object. */
    void get(String path, Function<Call, Object> answer) {
        add(HandlerType.GET, path, answer);
    }

    void post(String path, Function<Call, Object> answer) {
        add(HandlerType.POST, path, answer);
    }

    /** A POST with nothing to answer. */
    void command(String path, Consumer<Call> work) {
        post(path, call -> {
            work.accept(call);
            return Map.of();
        });
    }

    /** A picture, a sound or a film, for the page to show. */
    void media(String path, Function<Call, Path> find) {
        routes.get(ROOT + path, request -> {
            Path file = find.apply(new Call(request));
            String type = SHOWN_TYPES.getOrDefault(
                    file.toString().replaceFirst("(?s)^.*\\.", ""), "application/octet-stream");
            request.writeSeekableStream(Files.newInputStream(file), type, Files.size(file));
        });
    }

    /** A file to be saved. Making it may write, so it is a POST. */
    void download(String path, Function<Call, Path> make) {
        routes.post(ROOT + path, request -> {
            Path file = make.apply(new Call(request));
            request.header("Content-Disposition", "attachment; filename=\"" + file.getFileName() + "\"")
                    .contentType("application/octet-stream")
                    .result(Disk.read(file));
        });
    }

    private void add(HandlerType method, String path, Function<Call, Object> answer) {
        routes.addHttpHandler(method, ROOT + path, request -> send(answer.apply(new Call(request)), request));
    }

    private static void fail(Problem problem, Context request) {
        HttpStatus status = problem.code().endsWith("_not_found") ? HttpStatus.NOT_FOUND : HttpStatus.BAD_REQUEST;
        send(problem.summary(), request.status(problem.isBadInput() ? status : HttpStatus.INTERNAL_SERVER_ERROR));
    }

    private static void send(Object value, Context request) {
        Object present = value instanceof Optional<?> maybe
                ? maybe.map(Object.class::cast).orElse(Map.of())
                : value;
        request.contentType("application/json").result(Json.line(present).getBytes(UTF_8));
    }
}
