package dev.reprise.cli;

import dev.reprise.app.ControlRecording;
import dev.reprise.app.Faults;
import dev.reprise.app.Installation;
import dev.reprise.app.Library;
import dev.reprise.desktop.windows.WideArguments;
import dev.reprise.problem.Problem;
import dev.reprise.store.Home;
import dev.reprise.store.Json;
import dev.reprise.store.Machine;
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
        // Jackson takes as long to start as picocli does, so the two start side by side.
        new Thread(() -> Json.line(ControlRecording.IDLE), "json-start").start();
        // After a signal the JVM is already shutting down, and exit would wait for a hook that is waiting for this
        // thread.
        int code = run(
                Home::fromEnvironment, Machine.isWindows() ? WideArguments.restore(arguments, Main.class) : arguments);
        Runtime.getRuntime().halt(code);
    }

    static int run(Supplier<Home> homeToUse, String[] arguments) {
        Main main = new Main();
        CommandLine commandLine = Syntax.of(main, arguments);
        CommandLine.ParseResult parsed;
        try {
            parsed = commandLine.parseArgs(arguments);
        } catch (ParameterException e) {
            return new Output(Arrays.asList(arguments).contains("--json")).fail(Syntax.problemOf(e));
        }
        Output output = new Output(main.json);
        CommandLine last =
                parsed.asCommandLineList().get(parsed.asCommandLineList().size() - 1);
        try {
            if (main.version) {
                output.answer(Map.of("version", Installation.version()), () -> "reprise " + Installation.version());
            } else if (!main.help && last.getCommand() instanceof Subcommand command) {
                Home home = homeToUse.get();
                new Library(home).recover();
                return command.run(new Invocation(home, output, List.of(arguments)));
            } else if (main.help || !main.json) {
                Syntax.showUsage(last, output);
                return main.help ? Exit.DONE : Exit.BAD_INPUT;
            } else {
                throw Problem.badInput(
                        "bad_usage",
                        "No command was given.",
                        "See: " + last.getCommandSpec().qualifiedName() + " --help");
            }
            return Exit.DONE;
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
