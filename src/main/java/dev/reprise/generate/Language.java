package dev.reprise.generate;

import dev.reprise.element.Words;
import dev.reprise.generate.devtools.UserFlow;
import dev.reprise.generate.dialect.Dialect;
import dev.reprise.generate.dialect.Form;
import dev.reprise.generate.dialect.JavaDialect;
import dev.reprise.generate.dialect.JavaScriptDialect;
import dev.reprise.generate.dialect.PythonDialect;
import dev.reprise.generate.plan.Unscriptable;
import dev.reprise.problem.Problem;
import dev.reprise.workflow.Workflow;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The languages that a workflow can be written in. */
public enum Language {
    JAVA,
    JUNIT,
    JS,
    PLAYWRIGHT_TEST,
    PYTHON,
    DEVTOOLS;

    private static final Map<String, Language> OTHER_NAMES = Map.of("javascript", JS, "py", PYTHON);

    /** The language that {@code --lang} names, in any case. */
    public static Language named(String name) {
        String plain = name.strip().toLowerCase(Locale.ROOT).replace('_', '-');
        return Stream.of(values())
                .filter(language -> language.toString().equals(plain) || language == OTHER_NAMES.get(plain))
                .findFirst()
                .orElseThrow(() -> Problem.badInput(
                        "unknown_language",
                        "Scripts cannot be written in " + Words.quote(name) + ".",
                        Stream.of(values())
                                .map(Language::toString)
                                .collect(Collectors.joining(", ", "Choose one of: ", "."))));
    }

    /** Throws a {@link Problem} that names the step, if there is one that this language cannot express. */
    public Script generate(Workflow workflow) {
        workflow.firstInWords().ifPresent(number -> {
            throw Unscriptable.inWords(workflow.stageOf(number))
                    .in(number, workflow.steps().get(number - 1));
        });
        return switch (this) {
            case JAVA -> write(new JavaDialect(workflow, Form.SCRIPT));
            case JUNIT -> write(new JavaDialect(workflow, Form.TEST));
            case JS -> write(new JavaScriptDialect(workflow, Form.SCRIPT));
            case PLAYWRIGHT_TEST -> write(new JavaScriptDialect(workflow, Form.TEST));
            case PYTHON -> write(new PythonDialect(workflow));
            case DEVTOOLS -> new Script(UserFlow.fileName(workflow), UserFlow.json(workflow));
        };
    }

    private static Script write(Dialect dialect) {
        return new Script(dialect.fileName(), dialect.source());
    }

    /** How to run the file, in a sentence that ends with any command. */
    public String howToRun(Path file) {
        String path = file.toString();
        String word = path.matches("[\\w/.:\\\\@+-]+") ? path : Words.forShell(path);
        return switch (this) {
            case JAVA, JS -> "Run it with: reprise exec " + word;
            case JUNIT -> "Put it among the tests of a project that has JUnit 5 and Playwright for Java.";
            case PLAYWRIGHT_TEST -> "Put it among the tests of a project, and run: npx playwright test";
            case PYTHON -> "Run it with: pip install playwright && python3 " + word;
            case DEVTOOLS -> "Import it in Chrome's Recorder panel, or run it with @puppeteer/replay.";
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
