package dev.reprise.cli;

import dev.reprise.app.Export;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "skill",
        description = "Make agent skills.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = SkillCommand.Create.class)
final class SkillCommand {

    @Command(name = "create", description = "Write a skill folder whose instructions run the workflow.")
    static final class Create implements Subcommand {
        @Parameters(paramLabel = "NAME|FILE", description = "A name, latest, or a workflow file.")
        String workflow;

        @Override
        public int run(Invocation call) {
            Export.WrittenSkill skill = new Export(call.home(), call.output()::progress).skill(workflow);
            return call.done(
                    skill,
                    () -> "Version " + skill.version() + " of the skill is in " + skill.skillPath()
                            + (skill.archived() == null ? "" : "\nThe earlier one is kept in " + skill.archived()));
        }
    }
}
