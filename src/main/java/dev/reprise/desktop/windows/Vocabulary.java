package dev.reprise.desktop.windows;

import dev.reprise.desktop.Node;
import dev.reprise.desktop.Node.State;
import dev.reprise.element.WidgetRole;
import java.util.EnumSet;
import java.util.Set;

/** What the layers share in describing a control, and how their accounts of one native window are joined. */
final class Vocabulary {
    private Vocabulary() {}

    static void put(Set<State> states, State state, boolean holds) {
        if (holds) {
            states.add(state);
        }
    }

    /** It is a password field if either says so, and takes typing only if one of them says that it does. */
    static Node join(Node told, Node byClass) {
        if (byClass.role() == WidgetRole.WINDOW && told.role() != WidgetRole.PASSWORD) {
            return told.role() == WidgetRole.MENU || told.role() == WidgetRole.LIST ? told : byClass;
        }
        if (told.role() == WidgetRole.UNKNOWN || told.role() == WidgetRole.GROUP || told.role() == WidgetRole.WINDOW) {
            // The system's stand-in for an app that says nothing gives a window's text as its name.
            return byClass.role() == WidgetRole.UNKNOWN
                    ? new Node(told.handle(), WidgetRole.GROUP, "", byClass.states(), byClass.box())
                    : byClass;
        }
        Set<State> states = EnumSet.noneOf(State.class);
        states.addAll(told.states());
        if (byClass.role().isField()) {
            states.remove(State.MULTILINE);
            states.addAll(byClass.states());
        }
        WidgetRole role = byClass.role() == WidgetRole.PASSWORD ? WidgetRole.PASSWORD : told.role();
        return new Node(told.handle(), role, told.name(), states, told.box());
    }
}
