package dev.reprise.cli;

import dev.reprise.app.Library;
import dev.reprise.app.Programs;
import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.recording.Verdict;
import dev.reprise.store.Name;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that look at recordings. */
final class LibraryCommands {
    private LibraryCommands() {}

    abstract static class OnRecording implements Subcommand {
        @Parameters(paramLabel = "NAME", description = "The recording, or latest.")
        Name name;
    }

    @Command(name = "list", description = "List the recordings and workflows.")
    static final class ListAll implements Subcommand {
        @Override
        public int run(Invocation call) {
            Library.Listing listing = new Library(call.home()).list();
            return call.done(listing, () -> words(listing));
        }

        private static String words(Library.Listing listing) {
            List<String> compiled = new ArrayList<>(
                    listing.workflows().stream().map(Name::value).toList());
            List<List<String>> rows =
                    new ArrayList<>(List.of(List.of("NAME", "RECORDING", "ACTIONS", "STARTED (UTC)", "WORKFLOW")));
            listing.recordings()
                    .forEach(one -> rows.add(List.of(
                            one.name(),
                            Output.code(one.status()),
                            String.valueOf(one.actionEvents()),
                            one.startedAt().substring(0, 16).replace('T', ' '),
                            compiled.remove(one.name()) ? "yes" : "")));
            listing.unreadable()
                    .forEach(name -> rows.add(
                            List.of(name.value(), "unreadable", "", "", compiled.remove(name.value()) ? "yes" : "")));
            listing.foreign()
                    .forEach(name -> rows.add(
                            List.of(Words.oneLine(name), "foreign", "", "", compiled.remove(name) ? "yes" : "")));
            compiled.forEach(name -> rows.add(List.of(name, "", "", "", "yes")));
            return rows.size() == 1
                    ? "Nothing has been recorded. Start with: reprise record NAME --url URL"
                    : Output.table(rows)
                            + (listing.foreign().isEmpty() ? "" : "For a foreign recording, try: reprise import NAME");
        }
    }

    @Command(name = "show", description = "Print a recording as a Markdown timeline.")
    static final class Show extends OnRecording {
        @Option(names = "--full", description = "Add what the page did, whole values, locators and pictures.")
        boolean full;

        @Override
        public int run(Invocation call) {
            Library.Shown shown = new Library(call.home()).show(name, full);
            return call.done(shown, shown::timeline);
        }
    }

    @Command(name = "events", description = "Print a recording's events, one JSON object a line.")
    static final class Events extends OnRecording {
        @Override
        public int run(Invocation call) {
            Library library = new Library(call.home());
            String found = library.state(name).name();
            if (call.output().isJson()) {
                call.output().answerWithList(found, "events", each -> library.events(name, each));
            } else {
                library.events(name, event -> call.output().line(event.toString()));
            }
            return Exit.DONE;
        }
    }

    @Command(name = "validate", description = "Say whether a recording is usable, and where it is thin.")
    static final class Validate extends OnRecording {
        @Override
        public int run(Invocation call) {
            Verdict verdict = new Library(call.home()).validate(name);
            call.output()
                    .answer(
                            verdict,
                            () -> verdict.name()
                                    + (verdict.usable()
                                            ? " is usable: " + Words.count(verdict.actionEvents(), "action") + "."
                                            : " is not usable.")
                                    + section("Problems", verdict.problems())
                                    + section("Warnings", verdict.warnings())
                                    + findings("Gaps", verdict.gaps())
                                    + findings("Masked", verdict.masked())
                                    + findings("Found only by position", verdict.weakTargets()));
            return verdict.usable() ? Exit.DONE : Exit.FAILED;
        }

        private static String findings(String heading, List<Verdict.Finding> findings) {
            return section(heading, findings.stream().map(Verdict.Finding::line).toList());
        }

        private static String section(String heading, List<String> lines) {
            return lines.isEmpty()
                    ? ""
                    : lines.stream().collect(Collectors.joining("\n  ", "\n" + heading + ":\n  ", ""));
        }
    }

    @Command(
            name = "trace",
            description = "Open a recording's trace in Playwright's viewer; with --json, list its files.")
    static final class Trace extends OnRecording {
        @Option(names = "--chunk", paramLabel = "N", description = "Which chunk to open; the first by default.")
        int chunk = 1;

        @Override
        public int run(Invocation call) {
            List<Path> chunks = new Library(call.home()).traceChunks(name);
            if (chunk < 1 || chunk > chunks.size()) {
                throw Problem.badInput(
                        "no_trace", "There is no chunk " + chunk + ".", "Choose from 1 to " + chunks.size() + ".");
            }
            if (call.output().isJson()) {
                return call.done(Map.of("traceChunks", chunks), chunks::toString);
            }
            call.output().progress("Showing chunk " + chunk + " of " + chunks.size() + ". End the viewer with Ctrl-C.");
            return Programs.showTrace(chunks.get(chunk - 1)) == 0 ? Exit.DONE : Exit.FAILED;
        }
    }

    @Command(name = "delete", description = "Delete a recording. Its workflow and skill stay.")
    static final class Delete extends OnRecording {
        @Override
        public int run(Invocation call) {
            Name deleted = new Library(call.home()).delete(name);
            return call.done(
                    Map.of("status", "deleted", "name", deleted), () -> "Deleted the recording " + deleted + ".");
        }
    }
}
