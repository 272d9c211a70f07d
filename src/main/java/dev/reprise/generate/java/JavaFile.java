package dev.reprise.generate.java;

import static dev.reprise.generate.java.Code.call;
import static dev.reprise.generate.java.JavaText.literal;
import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import dev.reprise.generate.plan.Names;
import dev.reprise.generate.plan.Plan;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Workflow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One stand-alone Java source file that does a workflow with Playwright. */
public final class JavaFile {
    /** Java's own words, the methods of every object, and the members that the templates declare. */
    private static final List<String> RESERVED = List.of("""
            abstract assert boolean break byte case catch char class const continue default do double else enum extends
            false final finally float for goto if implements import instanceof int interface long native new null
            package permits private protected public record return sealed short static strictfp super switch
            synchronized this throw throws transient true try var void volatile while yield
            clone equals finalize getClass hashCode notify notifyAll toString wait
            arguments assertThat baseUrl boxOf context describe dialogs downloads execute findBrowser finish launch main
            onDialog outputs page refusal run secrets spellings step unanswered watch""".split("\\s+"));

    private final Plan plan;
    private final Workflow workflow;
    private final String className;
    private final Names fields;
    private final Values values;

    public JavaFile(Plan plan) {
        this.plan = plan;
        workflow = plan.workflow();
        // With this ending, no name can hide a class that the script uses.
        className = Names.pascalCase(workflow.name(), "task") + "Script";
        fields = new Names(RESERVED);
        values = new Values(plan, fields);
    }

    public String name() {
        return className + ".java";
    }

    public String source() {
        Map<String, Object> model = new HashMap<>();
        model.put("class", className);
        model.put(
                "viewport",
                Stream.ofNullable(workflow.viewport())
                        .map(size -> size.width() + ", " + size.height())
                        .toList());
        describeInputs(model);
        describeTask(model);
        String members = fill("Script.mustache", model);
        String body = members + Plumbing.methodsFor(members) + "\n" + fill("Arguments.mustache", model) + "}\n";
        return fill("header.mustache", model) + "\n" + Plumbing.importsFor(body) + "\n\n" + body;
    }

    private void describeInputs(Map<String, Object> model) {
        String description = workflow.description();
        model.put("title", JavaText.comment(workflow.name() + (description == null ? "" : ": " + description)));
        model.put(
                "inputHelp", workflow.inputs().stream().flatMap(JavaFile::help).toList());
        model.put("hasInputs", !workflow.inputs().isEmpty());
        model.put(
                "nameLists",
                Code.block(List.of(nameList("INPUTS", false), nameList("SECRETS", true)), 2 * Code.INDENT));

        List<Input> used = plan.usedInputs();
        List<String> names = new ArrayList<>();
        List<Code> assignments = new ArrayList<>();
        plan.origin().ifPresent(origin -> {
            names.add("baseUrl");
            assignments.add(new Code.Assignment("baseUrl", call("arguments.baseUrlOr", literal(origin))));
        });
        for (Input input : used) {
            String field = values.value(input.name()).flat();
            names.add(field);
            assignments.add(new Code.Assignment(field, read(input)));
        }
        List<Code> secrets = used.stream()
                .filter(Input::secret)
                .map(input -> values.value(input.name()))
                .toList();
        if (!secrets.isEmpty()) {
            assignments.add(new Code.Assignment("secrets", new Code.Call("List.of", secrets)));
        }
        model.put("fields", names);
        model.put(
                "assignments", assignments.isEmpty() ? List.of() : List.of(Code.block(assignments, TaskMethod.INDENT)));
        model.put("hasOrigin", plan.origin().isPresent());
        model.put("hasSecrets", !secrets.isEmpty());
        model.put("hasPlainInputs", used.size() > secrets.size());
        model.put("hasFiles", used.stream().anyMatch(input -> input.type() == Input.Type.FILE));
    }

    private static Stream<String> help(Input input) {
        String about = input.secret()
                ? "secret, from " + input.secretVariable()
                : input.type().name().toLowerCase(Locale.ROOT);
        return JavaText.comment(input.name() + " (" + about + ")").stream().map(line -> "//  " + line.substring(2));
    }

    private Code nameList(String constant, boolean secret) {
        List<Code> names = workflow.inputs().stream()
                .filter(input -> input.secret() == secret)
                .map(input -> literal(input.name()))
                .toList();
        return new Code.Assignment("private static final List<String> " + constant, new Code.Call("List.of", names));
    }

    private static Code read(Input input) {
        if (input.secret()) {
            return call("Arguments.secret", literal(input.secretVariable()));
        }
        String unset = input.defaultValue() == null ? input.example() : input.defaultValue();
        return call(
                input.type() == Input.Type.FILE ? "arguments.file" : "arguments.input",
                literal(input.name()),
                unset == null ? Code.of("null") : literal(unset));
    }

    private void describeTask(Map<String, Object> model) {
        List<Plan.Section> sections = plan.sections();
        List<Map<String, String>> stages = new ArrayList<>();
        List<Code> calls = new ArrayList<>();
        String run;
        if (sections.size() == 1) {
            run = TaskMethod.body(sections.get(0).steps(), values, fields);
        } else {
            Names methods = new Names(
                    Stream.concat(RESERVED.stream(), Plumbing.METHODS.stream()).toList());
            for (Plan.Section section : sections) {
                String name = methods.claim(section.name(), "stage");
                calls.add(call(name));
                stages.add(Map.of("name", name, "body", TaskMethod.body(section.steps(), values, fields)));
            }
            run = Code.block(calls, TaskMethod.INDENT);
        }
        model.put("run", run);
        model.put("confirmations", confirmations());
        model.put("stages", stages);
        model.put(
                "tabs", plan.tabs().stream().map(tab -> values.tab(tab).flat()).toList());

        Set<String> names = Plumbing.namesIn(
                run + "\n" + stages.stream().map(stage -> stage.get("body")).collect(joining("\n")));
        model.put("hasDialogs", names.contains("dialogs"));
        model.put("hasOutputs", names.contains("outputs"));
        model.put("hasDownloads", names.contains("Download"));
        model.put("hasResults", names.contains("outputs") || names.contains("Download"));
    }

    /** A script cannot be resumed, so it must not begin a task that it would have to leave half done. */
    private List<String> confirmations() {
        String numbers = plan.sections().stream()
                .flatMap(section -> section.steps().stream())
                .filter(planned -> planned.step().confirm())
                .map(planned -> String.valueOf(planned.number()))
                .collect(joining(", "));
        return numbers.isEmpty() ? List.of() : List.of(numbers);
    }

    private static String fill(String template, Map<String, Object> model) {
        return Mustache.compiler()
                .escapeHTML(false)
                .compile(Plumbing.template(template))
                .execute(model);
    }
}
