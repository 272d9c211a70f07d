package dev.reprise.cli;

import dev.reprise.app.Demo;
import dev.reprise.app.DemoApp;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "demo", description = "Record, compile, replay and export a task on a bundled app.")
final class DemoCommand implements Subcommand {
    @Option(names = "--headless", description = "Show no browser window. With no display, it shows none anyway.")
    boolean headless;

    @Override
    public int run(Invocation call) {
        Demo.Result demo = Demo.run(headless, new Terminal(call.output(), false));
        return call.done(
                demo,
                () -> "\nThe app now holds:\n"
                        + Output.table(
                                demo.appState().stream().map(DemoCommand::row).toList()) + "\n"
                        + Output.table(List.of(
                                List.of("Workflow", demo.workflowPath().toString()),
                                List.of("Script", demo.scriptPath().toString()),
                                List.of("Skill", demo.skillPath().toString()),
                                List.of("Report", demo.reportPath().toString())))
                        + "\nRecord a task of your own with: reprise record my-task --url URL");
    }

    private static List<String> row(DemoApp.Expense expense) {
        return List.of(
                "  " + expense.merchant(),
                expense.amount(),
                expense.category(),
                expense.billable() ? "billable" : "",
                expense.submitted() ? "submitted" : "draft");
    }
}
