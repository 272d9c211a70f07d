package dev.reprise.desktop.mac;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Notice;
import dev.reprise.element.WidgetRole;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An app says only that a value has changed. What came into the focused field is worked out from its text before. */
final class Announcements {
    private static final Duration PATIENCE = Duration.ofMillis(300);

    private final AxElements elements;
    private final Consumer<Notice> listener;
    private final Consumer<Node.Handle> onPasswordEdited;
    private @Nullable AxElement focus;
    private @Nullable Content text;
    private OptionalInt passwordLength = OptionalInt.empty();

    Announcements(AxElements elements, Consumer<Notice> listener, Consumer<Node.Handle> onPasswordEdited) {
        this.elements = elements;
        this.listener = listener;
        this.onPasswordEdited = onPasswordEdited;
    }

    void focused(AxElement element) {
        focus = element;
        text = null;
        passwordLength = OptionalInt.empty();
        listener.accept(new Notice.Focused(element));
        text = wholeText(new AxNodes(elements.within(PATIENCE)), element);
    }

    void changed(AxElement element) {
        AxNodes nodes = new AxNodes(elements.within(PATIENCE));
        WidgetRole role = nodes.roleOf(element);
        if (role == WidgetRole.TEXTBOX && element.equals(focus)) {
            Content before = text;
            Content after = wholeText(nodes, element);
            text = after;
            if (before == null || after == null) {
                listener.accept(untold(element));
            } else if (!before.text().equals(after.text())) {
                listener.accept(Notice.edit(element, after.insertedSince(before)));
            }
        } else if (role == WidgetRole.PASSWORD && element.equals(focus)) {
            OptionalInt length = nodes.length(element);
            // An app empties the field itself after a sign-in.
            if (length.isEmpty() || (length.getAsInt() > 0 && !length.equals(passwordLength))) {
                onPasswordEdited.accept(element);
            }
            passwordLength = length;
            listener.accept(untold(element));
        } else if (role.isField() || role == WidgetRole.LABEL) {
            listener.accept(untold(element));
        }
    }

    private static @Nullable Content wholeText(AxNodes nodes, AxElement element) {
        return nodes.content(element).filter(Content::whole).orElse(null);
    }

    private static Notice untold(AxElement element) {
        return new Notice.Inserted(element, "");
    }
}
