package dev.reprise.generate.java;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.generate.Javac;
import dev.reprise.generate.Language;
import dev.reprise.generate.Script;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Input;
import dev.reprise.workflow.Stage;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Surface;
import dev.reprise.workflow.Template;
import dev.reprise.workflow.Workflow;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tuple;

final class JavaTextTest {
    @Provide
    Arbitrary<String> awkward() {
        Arbitrary<String> traps = Arbitraries.of(
                "\\",
                "\\\\",
                "u",
                "\\u000a",
                "\\u0022",
                "\"",
                "\"\"\"",
                "'",
                "\n",
                "\r",
                "\t",
                "\0",
                "\u007f",
                "\u2028",
                "*/",
                "/*",
                "//",
                "😀",
                "\ud83d",
                "\ude00",
                "é",
                "{{class}}",
                "${x}",
                "$",
                " ",
                "7",
                "drag(",
                "Download");
        return Arbitraries.frequencyOf(
                        Tuple.of(5, traps),
                        Tuple.of(1, Arbitraries.integers().between(0, 0xFFFF).map(Character::toString)))
                .list()
                .ofMaxSize(60)
                .map(pieces -> String.join("", pieces));
    }

    @Provide
    Arbitrary<List<String>> batches() {
        return awkward().list().ofSize(40);
    }

    @Property(tries = 50, seed = "11", shrinking = ShrinkingMode.OFF)
    void aLiteralGivesItsTextBackAndACommentAddsNothing(@ForAll("batches") List<String> texts) throws Exception {
        assertThat(throughTheCompiler(texts)).isEqualTo(texts);
    }

    @Example
    void aTextBeyondTheLimitOfAConstantComesBack() throws Exception {
        List<String> texts =
                List.of("x".repeat(100_000), "語😀".repeat(34_000), "\0".repeat(70_000), "a b\n".repeat(250_000));

        assertThat(throughTheCompiler(texts).equals(texts)).isTrue();
    }

    private static List<String> throughTheCompiler(List<String> texts) throws Exception {
        StringBuilder source = new StringBuilder("public class Texts { public static final String[] ALL = {\n");
        for (String text : texts) {
            JavaText.comment(text).forEach(line -> source.append(line).append('\n'));
            source.append(JavaText.literal(text).print(0, 0)).append(",\n");
        }
        Class<?> compiled = Javac.compile(new Script("Texts.java", source + "}; }"));
        return List.of((String[]) compiled.getField("ALL").get(null));
    }

    @Property(tries = 25, seed = "12", shrinking = ShrinkingMode.OFF)
    void aWholeScriptKeepsAnyTextAsText(@ForAll("awkward") String text) throws Exception {
        String template = Template.literal(text);
        Step step = new Step(
                text,
                new Action.Check(template + "${title}"),
                new Surface(text, List.of()),
                null,
                List.of(new Effect.Dialog("prompt", template, true, template)),
                false,
                false,
                false,
                null,
                null);
        Stage stage = new Stage(text, List.of(), List.of(step));
        Input title = new Input("title", Input.Type.TEXT, text, text, null);
        Workflow workflow = new Workflow(1, text, text, null, null, List.of(title), List.of(stage, stage));

        Class<?> script = Javac.compile(Language.JAVA.generate(workflow));

        Class<?> arguments = Stream.of(script.getDeclaredClasses())
                .filter(nested -> nested.getSimpleName().equals("Arguments"))
                .findFirst()
                .orElseThrow();
        Field field = script.getDeclaredField("title");
        field.setAccessible(true);
        assertThat(field.get(construct(script, construct(arguments, new String[0]))))
                .isEqualTo(text);
    }

    private static Object construct(Class<?> type, Object argument) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor(argument.getClass());
        constructor.setAccessible(true);
        return constructor.newInstance(argument);
    }
}
