package dev.reprise.desktop.x11;

import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.Notice;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** What apps announce. They announce only what someone has asked for, and the asking ends when we leave the bus. */
final class AtspiAnnouncements {
    private static final AtspiRef REGISTRY = new AtspiRef("org.a11y.atspi.Registry", "/org/a11y/atspi/registry");
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final AtspiBus bus;
    private final Map<String, AtspiRef> focusByApp = new ConcurrentHashMap<>();
    private final Map<String, AtspiRef> selectedByApp = new ConcurrentHashMap<>();
    private volatile Consumer<Notice> listener = notice -> {};

    AtspiAnnouncements(AtspiBus bus) {
        this.bus = bus;
        bus.listen("StateChanged", (source, values) -> {
            boolean on = AtspiBus.intAt(values, 1) == 1;
            if (on && detailOf(values).equals("focused")) {
                noteFocus(source);
                listener.accept(new Notice.Focused(source));
            } else if (on && detailOf(values).equals("selected")) {
                selectedByApp.put(source.bus(), source);
            }
        });
        askFor("object:state-changed:focused");
        askFor("object:state-changed:selected");
    }

    void passOnTo(Consumer<Notice> watcher) {
        listener = watcher;
        bus.listen("TextChanged", (source, values) -> {
            if (values.size() > 3 && AtspiBus.plain(values.get(3)) instanceof String text) {
                boolean inserted = detailOf(values).startsWith("insert");
                watcher.accept(inserted ? new Notice.Inserted(source, text) : new Notice.Removed(source));
            }
        });
        askFor("object:text-changed");
    }

    private void askFor(String event) {
        bus.call(REGISTRY, "Registry", "RegisterEvent", "sass", event, new String[0], "")
                .values(Deadline.after(PATIENCE));
    }

    private static String detailOf(List<?> values) {
        return values.isEmpty() ? "" : values.get(0).toString();
    }

    void noteFocus(AtspiRef control) {
        focusByApp.put(control.bus(), control);
    }

    /** What last took the focus in the app of this object. */
    Optional<AtspiRef> focusNear(AtspiRef object) {
        return Optional.ofNullable(focusByApp.get(object.bus()));
    }

    Optional<AtspiRef> selectedNear(AtspiRef object) {
        return Optional.ofNullable(selectedByApp.get(object.bus()));
    }
}
