package dev.reprise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

final class PollTest {
    @ParameterizedTest
    @ValueSource(strings = {"status", "status --json", "--json status", "list", "list --json", "--json list"})
    void itIsWhatTheParserWouldHaveMade(String line) {
        String[] arguments = line.split(" ", -1);
        CommandLine parser = Main.withEveryCommand();
        Object parsed = parser.parseArgs(arguments).subcommand().commandSpec().userObject();

        Poll poll = Poll.in(arguments).orElseThrow();

        assertThat(poll.command())
                .hasSameClassAs(parsed)
                .usingRecursiveComparison()
                .isEqualTo(parsed);
        assertThat(poll.json()).isEqualTo(parser.<Main>getCommand().json);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--json", "status task", "list --help", "status --json --json", "show list", "stop"})
    void anythingElseIsLeftToTheParser(String line) {
        assertThat(Poll.in(line.split(" ", -1))).isEmpty();
    }
}
