package dev.reprise.cli;

import dev.reprise.app.DetachedRecorder;
import dev.reprise.app.Faults;
import dev.reprise.app.Installation;
import dev.reprise.app.Library;
import dev.reprise.app.RecordingState;
import dev.reprise.desktop.windows.WideArguments;
import dev.reprise.problem.Problem;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import dev.reprise.store.Machine;
import dev.reprise.store.Name;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point. Whatever goes wrong ends as one line and an exit code. */
@Command(
        name = "reprise",
        description = "Show a task once. It runs again correctly, or it stops and says why.",
        synopsisSubcommandLabel = "COMMAND")
public final class Main {
    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print one JSON object on one line.")
    boolean json;

    @Option(
            names = {"-h", "--help"},
            scope = ScopeType.INHERIT,
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            scope = ScopeType.INHERIT,
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] arguments) {
        // On a Mac, Java would otherwise appear in the Dock and take the keyboard from the app being recorded.
        System.setProperty("apple.awt.UIElement", "true");
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        DetachedRecorder.arrive(List.of(arguments));
        if (Runtime.version().feature() == 17 && Unparsed.in(arguments).isPresent()) {
            // Jackson makes a calendar, for which Java reads the name of every locale. These commands format nothing by
            // locale, so the older and shorter list will do. Later releases warn about it.
            System.setProperty("java.locale.providers", "COMPAT");
        }
        // Jackson takes as long to start as picocli does, so the two start side by side.
        new Thread(Main::startJson, "json-start").start();
        // After a signal the JVM is already shutting down, and exit would wait for a hook that is waiting for this
        // thread.
        int code = run(
                Home::fromEnvironment, Machine.isWindows() ? WideArguments.restore(arguments, Main.class) : arguments);
        Runtime.getRuntime().halt(code);
    }

    private static void startJson() {
        Json.MAPPER.writerFor(RecordingState.class);
        // Jackson looks at these kinds of value only when it first writes one.
        Json.line(List.of(BigDecimal.ONE, new Library.Listing(List.of(), List.of(Name.LATEST), List.of(), List.of())));
    }

    static int run(Supplier<Home> home, String[] arguments) {
        return Unparsed.in(arguments)
                .map(line -> perform(line.command(), home, new Output(line.json()), arguments))
                .orElseGet(() -> new Main().parseAndRun(home, arguments));
    }

    private int parseAndRun(Supplier<Home> home, String[] arguments) {
        List<CommandLine> named;
        try {
            named = Syntax.of(this, arguments).parseArgs(arguments).asCommandLineList();
        } catch (ParameterException e) {
            return new Output(Arrays.asList(arguments).contains("--json")).fail(Syntax.problemOf(e));
        }
        Output output = new Output(json);
        CommandLine last = named.get(named.size() - 1);
        if (version) {
            output.answer(Map.of("version", Installation.version()), () -> "reprise " + Installation.version());
            return Exit.DONE;
        }
        if (!help && last.getCommand() instanceof Subcommand command) {
            return perform(command, home, output, arguments);
        }
        if (help || !json) {
            Syntax.showUsage(last, output);
            return help ? Exit.DONE : Exit.BAD_INPUT;
        }
        return output.fail(Problem.badInput(
                "bad_usage",
                "No command was given.",
                "See: " + last.getCommandSpec().qualifiedName() + " --help"));
    }

    private static int perform(Subcommand command, Supplier<Home> homeToUse, Output output, String[] arguments) {
        try {
            Home home = homeToUse.get();
            new Library(home).recover();
            return command.run(new Invocation(home, output, List.of(arguments)));
        } catch (Problem problem) {
            return output.fail(problem);
        } catch (RuntimeException | VirtualMachineError | LinkageError bug) {
            return output.fail(Faults.unforeseen(bug, output::progress));
        }
    }

    static CommandLine withEveryCommand() {
        return Syntax.of(new Main());
    }
}
