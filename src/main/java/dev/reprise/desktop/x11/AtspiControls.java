package dev.reprise.desktop.x11;

import dev.reprise.desktop.Controls;
import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.Node;
import java.time.Duration;
import java.util.OptionalInt;
import org.freedesktop.dbus.types.UInt32;

/** AT-SPI's requests. A toolkit that lacks one answers with an error, which counts as a refusal. */
record AtspiControls(Atspi atspi) implements Controls {
    private static final UInt32 SCROLL_ANYWHERE = new UInt32(6);
    private static final int DEFAULT_ACTION = 0;

    @Override
    public boolean focus(Node node, Duration patience) {
        return accepts(node, patience, "Component", "GrabFocus", "");
    }

    @Override
    public boolean reveal(Node node, Duration patience) {
        return accepts(node, patience, "Component", "ScrollTo", "u", SCROLL_ANYWHERE);
    }

    @Override
    public boolean invoke(Node node, Duration patience) {
        return accepts(node, patience, "Action", "DoAction", "i", DEFAULT_ACTION);
    }

    @Override
    public boolean setText(Node node, String text, Duration patience) {
        return accepts(node, patience, "EditableText", "SetTextContents", "s", text);
    }

    @Override
    public OptionalInt length(Node node, Duration patience) {
        return atspi.bus()
                .flatMap(bus -> bus.property(AtspiRef.of(node), "Text", "CharacterCount")
                        .number(Deadline.after(patience)))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    private boolean accepts(
            Node node, Duration patience, String face, String member, String signature, Object... arguments) {
        return atspi.bus()
                .flatMap(bus -> bus.call(AtspiRef.of(node), face, member, signature, arguments)
                        .value(Deadline.after(patience)))
                .filter(Boolean.TRUE::equals)
                .isPresent();
    }
}
