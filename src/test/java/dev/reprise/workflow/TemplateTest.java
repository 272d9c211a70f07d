package dev.reprise.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

final class TemplateTest {
    @Test
    void aLoneDollarSignStandsForItself() {
        assertThat(Template.parse("$5, $$6, $${a} and ${a}$").fill(name -> "x")).isEqualTo("$5, $6, ${a} and x$");
    }

    @Test
    void aWildcardMatchesAnyTextAndAValueOnlyItself() {
        String regex = Template.parse("Order ${*} for ${who}").regex(name -> "A.B");

        assertThat("Order 7\n8 for A.B").matches(regex);
        assertThat("Order 7 for AxB").doesNotMatch(regex);
    }

    @Property(seed = "1")
    void literalsAndValuesComeOutAsTheyWentIn(
            @ForAll("awkward") String before, @ForAll("awkward") String value, @ForAll("awkward") String after) {
        Template template =
                Template.parse(Template.literal(before) + Template.reference("it") + Template.literal(after));

        assertThat(template.references()).containsExactly("it");
        assertThat(template.hasWildcard()).isFalse();
        assertThat(template.fill(name -> value)).isEqualTo(before + value + after);
    }

    @Property(seed = "2")
    void aTemplateWrittenOutParsesToTheSameParts(@ForAll("awkward") String source) {
        Template template = Template.parse(source);

        assertThat(Template.parse(template.join(Template::literal, Template::reference, Template.ANYTHING)))
                .isEqualTo(template);
    }

    @Provide
    Arbitrary<String> awkward() {
        return SampleWorkflows.awkwardText();
    }
}
