package dev.reprise.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One of the questions that an agent asks again and again, with nothing in it to parse. Starting the parser would take
 * longer than the answer does.
 */
record Poll(Subcommand command, boolean json) {
    static Optional<Poll> in(String... arguments) {
        List<String> words = new ArrayList<>(List.of(arguments));
        boolean json = words.remove("--json");
        return switch (words.size() == 1 ? words.get(0) : "") {
            case "status" -> Optional.of(new Poll(new ControlCommands.Status(), json));
            case "list" -> Optional.of(new Poll(new LibraryCommands.ListAll(), json));
            default -> Optional.empty();
        };
    }
}
