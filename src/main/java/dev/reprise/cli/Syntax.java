package dev.reprise.cli;

import dev.reprise.element.Words;
import dev.reprise.problem.Problem;
import dev.reprise.store.Machine;
import dev.reprise.store.Name;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * What a command line may say. There is no method reference to picocli here, and no lambda of its types: Java 17 would
 * then leave picocli out of the class archive, and every command would start by opening all the libraries.
 */
final class Syntax {
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            RecordCommand.class,
            DesktopCommand.class,
            ControlCommands.Status.class,
            ControlCommands.Pause.class,
            ControlCommands.Resume.class,
            ControlCommands.Stop.class,
            ControlCommands.Discard.class,
            LibraryCommands.ListAll.class,
            LibraryCommands.Show.class,
            LibraryCommands.Events.class,
            LibraryCommands.Validate.class,
            LibraryCommands.Trace.class,
            LibraryCommands.Delete.class,
            PrivacyCommand.class,
            TranscribeCommand.class,
            CompileCommand.class,
            RefineCommand.class,
            ImportCommand.class,
            ReplayCommand.class,
            RepairsCommand.class,
            ScriptCommand.class,
            ExecCommand.class,
            SkillCommand.class,
            InstallCommands.Install.class,
            InstallCommands.Uninstall.class,
            McpCommand.class,
            UiCommand.class,
            TrayCommand.class,
            PackCommand.class,
            LoginCommand.class,
            DoctorCommand.class,
            PermissionsCommand.class,
            CompletionCommand.class,
            UnpackDriverCommand.class,
            WarmUpCommand.class);

    private Syntax() {}

    /** Reading a command's options takes time, so the others are left out once the arguments name one. */
    static CommandLine of(Main main, String... arguments) {
        String first = arguments.length > 1 && arguments[0].equals("--json")
                ? arguments[1]
                : arguments.length > 0 ? arguments[0] : "";
        CommandLine commandLine = new CommandLine(main);
        for (Class<?> command : commandsFor(first)) {
            commandLine.addSubcommand(command);
        }
        CommandLine exec = commandLine.getSubcommands().get("exec");
        if (exec != null) {
            exec.setStopAtPositional(true);
        }
        return commandLine
                .registerConverter(Name.class, new ToName())
                .registerConverter(Path.class, new ToPath())
                .registerConverter(Duration.class, new ToSeconds())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpAutoWidth(false)
                .setUsageHelpWidth(100);
    }

    private static List<Class<?>> commandsFor(String word) {
        return COMMANDS.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(word))
                .findFirst()
                .<List<Class<?>>>map(List::of)
                .orElse(COMMANDS);
    }

    static void showUsage(CommandLine command, Output output) {
        String usage = command.getUsageMessage(output.isJson() ? Ansi.OFF : Ansi.AUTO);
        output.answer(Map.of("usage", usage), () -> usage);
    }

    static Problem problemOf(ParameterException mistake) {
        if (mistake.getCause() instanceof Problem problem) {
            return problem;
        }
        String help = "See: " + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help";
        if (mistake instanceof UnmatchedArgumentException unmatched) {
            // What follows "=" or a mistyped option may be a secret.
            String first = Words.quote(unmatched.getUnmatched().get(0).replaceFirst("(?s)=.*", "=…"));
            String suggestion = unmatched.getSuggestions().stream()
                    .findFirst()
                    .map(other -> "Did you mean " + other + "? ")
                    .orElse("");
            return Problem.badInput(
                    "bad_usage",
                    (unmatched.isUnknownOption()
                                    ? "Unknown option "
                                    : mistake.getCommandLine().getSubcommands().isEmpty()
                                            ? "Unexpected argument "
                                            : "Unknown command ")
                            + first + ".",
                    suggestion + help);
        }
        return Problem.badInput(
                "bad_usage",
                String.valueOf(mistake.getMessage())
                        .replaceFirst("(?s)(cannot convert '.*?' to )(BigDecimal|\\w+) \\(java.*", "$1a number")
                        .replaceFirst("\\.?$", "."),
                help);
    }

    private static final class ToName implements ITypeConverter<Name> {
        @Override
        public Name convert(String text) {
            return new Name(text);
        }
    }

    private static final class ToPath implements ITypeConverter<Path> {
        @Override
        public Path convert(String text) {
            return Machine.path(text);
        }
    }

    private static final class ToSeconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            if (!text.matches("\\d{1,6}([.,]\\d+)?s?")) {
                throw new CommandLine.TypeConversionException("give a number of seconds, such as 10 or 2.5");
            }
            return Duration.ofMillis(
                    Math.round(Double.parseDouble(text.replace(',', '.').replace("s", "")) * 1000));
        }
    }
}
