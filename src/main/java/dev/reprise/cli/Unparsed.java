package dev.reprise.cli;

import dev.reprise.app.DetachedRecorder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A command line that runs without the parser, which takes longer to start than these take: a bare {@code status} or
 * {@code list}, and a recording with {@code --detach}, whose own process parses the line and says what is wrong with it.
 */
record Unparsed(Subcommand command, boolean json) {
    static Optional<Unparsed> in(String... arguments) {
        List<String> words = new ArrayList<>(List.of(arguments));
        boolean json = words.remove("--json");
        return commandOf(words).map(command -> new Unparsed(command, json));
    }

    private static Optional<Subcommand> commandOf(List<String> words) {
        if (words.equals(List.of("status"))) {
            return Optional.of(new ControlCommands.Status());
        }
        if (words.equals(List.of("list"))) {
            return Optional.of(new LibraryCommands.ListAll());
        }
        boolean detaches = words.contains("--detach")
                && List.of("record", "desktop").contains(words.get(0))
                && !words.contains(DetachedRecorder.MARK)
                && words.stream().noneMatch(Unparsed::isForThisProcess);
        return detaches ? Optional.of(call -> RecordingOptions.detach(call, words.get(0))) : Optional.empty();
    }

    private static boolean isForThisProcess(String word) {
        return word.matches("(?s)(-[hV]|--help|--version|--json|--detach=).*");
    }
}
