package dev.reprise.journey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reprise.browser.Driver;
import dev.reprise.generate.Language;
import dev.reprise.generate.Script;
import dev.reprise.store.Disk;
import dev.reprise.store.Json;
import dev.reprise.store.TextFile;
import dev.reprise.testing.Person;
import dev.reprise.testing.Reprise;
import dev.reprise.testing.Site;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Workflow;
import dev.reprise.workflow.WorkflowFile;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Record, then replay: a person does a task on a page with real input, and a replay must make the page report the very
 * same things.
 */
final class Journey implements BeforeEachCallback, AfterEachCallback {
    static final String NAME = "task";

    Path folder;
    Site site;
    Reprise reprise;

    @Override
    public void beforeEach(ExtensionContext context) {
        // After a hyphen, the random number would now and then pass for a card's, and be masked in a file's path.
        folder = Disk.createTemporaryFolder("reprise-journey");
        site = new Site();
        reprise = new Reprise(folder);
    }

    /** A failed test leaves its recording behind, to be looked at. */
    @Override
    public void afterEach(ExtensionContext context) {
        reprise.close();
        site.close();
        if (context.getExecutionException().isEmpty()) {
            Disk.delete(folder);
        } else {
            System.err.println(context.getDisplayName() + " left its files in " + folder);
        }
    }

    /** Serves one of the pages under {@code journey/} at the root. */
    Journey on(String page) {
        site.page("/", page(page));
        return this;
    }

    static String page(String name) {
        return TextFile.resource("journey/" + name + ".html");
    }

    /** Records the demonstration, in which the page must report exactly this, as it would with no recorder. */
    void record(Consumer<Person> demonstration, String... reports) {
        Person person = reprise.record(NAME, site.url("/"), "--fresh-profile");
        demonstration.accept(person);
        site.awaitReports(reports);
        person.close();
        assertThat(reprise.ok("stop").path("status").asText()).isEqualTo("completed");
    }

    JsonNode replay(List<String> settings, String... reports) {
        site.clearReports();
        Stream<String> options = settings.stream().flatMap(setting -> Stream.of("--set", setting));
        JsonNode run = reprise.ok(Stream.concat(Stream.of("replay", NAME, "--headless", "--fresh-profile"), options)
                .toArray(String[]::new));
        site.awaitReports(reports);
        compileScript();
        return run;
    }

    /** Running each script would double the time that these tests take. Compiling it costs a second. */
    private void compileScript() {
        Script script = Language.JAVA.generate(workflow());
        Path file = folder.resolve(script.fileName());
        Disk.write(file, script.source());
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int exit = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        errors,
                        errors,
                        "-proc:none",
                        "-cp",
                        "target/lib/playwright-" + Driver.version() + ".jar",
                        file.toString());
        assertThat(exit).as(errors.toString(UTF_8)).isZero();
    }

    JsonNode recordAndReplay(Consumer<Person> demonstration, String... reports) {
        record(demonstration, reports);
        return replay(List.of(), reports);
    }

    /** The generated script must do the same. */
    void runScript(String... reports) {
        site.clearReports();
        reprise.run("exec", reprise.ok("script", NAME).path("scriptPath").asText(), "--headless", "--fresh-profile")
                .succeeded();
        site.awaitReports(reports);
    }

    List<JsonNode> events(String type) {
        return reprise.events(NAME).stream()
                .filter(event -> event.path("type").asText().equals(type))
                .toList();
    }

    Workflow workflow() {
        return WorkflowFile.read(reprise.home().resolve("workflows/" + NAME + "/workflow.json"));
    }

    List<String> intents() {
        return workflow().steps().stream().skip(1).map(Step::intent).toList();
    }

    /** The type of each step's action, after the one that opens the page. */
    List<String> actions() {
        return workflow().steps().stream()
                .skip(1)
                .map(step -> Json.sparseTree(step.action()).path("type").asText())
                .toList();
    }
}
