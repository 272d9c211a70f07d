package dev.reprise.replay.script;

import dev.reprise.desktop.local.LocalPlatform;
import dev.reprise.element.Target;
import dev.reprise.privacy.PrivacyRules;
import dev.reprise.privacy.Redactor;
import dev.reprise.replay.Bindings;
import dev.reprise.replay.Task;
import dev.reprise.replay.desktop.DesktopPerformer;
import dev.reprise.replay.desktop.Takeover;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Step;
import dev.reprise.workflow.Surface;
import dev.reprise.workflow.Template;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The apps that are open on this desktop. Every call waits for its window and control, checks them, acts and reads
 * back, or else throws with the reason. Esc aborts. One thread uses it.
 */
public final class Apps implements AutoCloseable {
    /** In a title, a name or a text to match, the place of whatever may stand there. */
    public static final String ANY = "\0";

    private static final String VALUE_MARK = "\1";

    private final Takeover takeover;
    private final DesktopPerformer performer;
    private final Map<String, String> values = new HashMap<>();
    private @Nullable Call latest;

    Apps(Takeover takeover, Duration timeout) {
        this.takeover = takeover;
        PrivacyRules rules = PrivacyRules.defaults();
        performer = new DesktopPerformer(takeover, timeout, rules, new Redactor(rules));
    }

    /** {@code timeout} is how long each call may wait. */
    public static Apps connect(Duration timeout) {
        return new Apps(Takeover.of(LocalPlatform.get().connect()), timeout);
    }

    /** The app's window with this whole title. Nothing is looked for until it is used. */
    public AppWindow window(String app, String title) {
        return new AppWindow(this, Surface.ofWindow(app, template(title)));
    }

    /** Stands for the value in a title, where a path matches by its file's name alone. */
    public String inTitle(String value) {
        String name = "value_" + values.size();
        values.put(name, value);
        return VALUE_MARK + name + VALUE_MARK;
    }

    /** Throws if the last call has made its app open a dialog that nothing waited for. */
    public void finish() {
        performer.finish();
    }

    @Override
    public void close() {
        try (takeover) {
            performer.close();
        }
    }

    static String template(String wording) {
        return Stream.of(wording.split(ANY, -1))
                .map(Template::literal)
                .collect(Collectors.joining(Template.ANYTHING))
                .replaceAll(VALUE_MARK + "(\\w+)" + VALUE_MARK, "\\${$1}");
    }

    /** Gives what the step read, if anything. */
    String perform(Surface surface, Action action, @Nullable Target target) {
        Call call = new Call(surface, action, target, false);
        performer.perform(call);
        latest = call;
        return call.value;
    }

    boolean shows(Surface surface, Target target) {
        return performer
                        .perform(new Call(surface, new Action.Hover(), target, true))
                        .skipped()
                == 0;
    }

    /** An effect is judged against how things stood before the latest call in that app. */
    void await(Surface surface, Effect effect) {
        Call call = latest != null && latest.surface.app().equals(surface.app())
                ? latest
                : new Call(surface, new Action.Hover(), null, false);
        List<Effect> all =
                Stream.concat(call.effects.stream(), Stream.of(effect)).toList();
        call.effects = List.of(effect);
        performer.confirmEffects(call);
        call.effects = all;
    }

    /** One call as a step, with nobody to report to. */
    private final class Call implements Task {
        private final Surface surface;
        private final Action action;
        private final @Nullable Target target;
        private final boolean optional;
        private List<Effect> effects = List.of();
        private String value = "";

        Call(Surface surface, Action action, @Nullable Target target, boolean optional) {
            this.surface = surface;
            this.action = action;
            this.target = target;
            this.optional = optional;
        }

        @Override
        public List<Step> remaining() {
            return List.of(new Step("", action, surface, target, effects, optional, false, false, null, null));
        }

        @Override
        public boolean isToldEffectsLater() {
            return true;
        }

        @Override
        public Bindings values() {
            return new Bindings(List.of(), values);
        }

        @Override
        public void extracted(String name, String text, boolean secret) {
            value = text;
        }

        @Override
        public void acting() {}

        @Override
        public void requireWanted() {}

        @Override
        public void repaired(String why, Target found) {}

        @Override
        public void noted(String note) {}

        @Override
        public void downloaded(Path file) {}
    }
}
