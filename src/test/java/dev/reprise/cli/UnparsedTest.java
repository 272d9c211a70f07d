package dev.reprise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

final class UnparsedTest {
    @ParameterizedTest
    @ValueSource(strings = {"status", "status --json", "--json status", "list", "list --json", "--json list"})
    void itIsWhatTheParserWouldHaveMade(String line) {
        String[] arguments = line.split(" ", -1);
        CommandLine parser = Main.withEveryCommand();
        Object parsed = parser.parseArgs(arguments).subcommand().commandSpec().userObject();

        Unparsed unparsed = Unparsed.in(arguments).orElseThrow();

        assertThat(unparsed.command())
                .hasSameClassAs(parsed)
                .usingRecursiveComparison()
                .isEqualTo(parsed);
        assertThat(unparsed.json()).isEqualTo(parser.<Main>getCommand().json);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "--json",
                "status task",
                "list --help",
                "status --json --json",
                "show list",
                "stop",
                "record task",
                "record task --detach -h",
                "record --detach --help",
                "record task --detach --json=true",
                "--json record --detached-process task --detach",
                "exec Task.java record --detach"
            })
    void anythingElseIsLeftToTheParser(String line) {
        assertThat(Unparsed.in(line.split(" ", -1))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"record task --detach", "--json record task --detach", "desktop --detach task --json"})
    void aDetachedRecordingIsLeftToItsOwnProcess(String line) {
        assertThat(Unparsed.in(line.split(" ", -1)).orElseThrow().json()).isEqualTo(line.contains("--json"));
    }
}
