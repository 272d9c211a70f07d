package dev.reprise.replay.script;

import dev.reprise.element.Entry;
import dev.reprise.element.Locator;
import dev.reprise.element.Patch;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.workflow.Action;
import dev.reprise.workflow.Effect;
import dev.reprise.workflow.Surface;
import dev.reprise.workflow.Template;
import java.util.List;

/** A window of an app, with its menus. Names are matched whole, and may hold {@link Apps#ANY}. */
public final class AppWindow {
    private final Apps apps;
    private final Surface surface;

    AppWindow(Apps apps, Surface surface) {
        this.apps = apps;
        this.surface = surface;
    }

    public AppControl button(String name) {
        return control(WidgetRole.BUTTON, name);
    }

    public AppControl menu(String name) {
        return control(WidgetRole.MENU, name);
    }

    public AppControl menuItem(String name) {
        return control(WidgetRole.MENU_ITEM, name);
    }

    /** The text field that has this label beside it. */
    public AppControl field(String label) {
        return control(WidgetRole.TEXTBOX).labelled(label);
    }

    public AppControl control(WidgetRole role, String name) {
        return control(Widget.of(role, name)).by(Locator.By.ROLE, Apps.template(name));
    }

    /** A control that has no name, or is told from the others in another way. */
    public AppControl control(WidgetRole role) {
        return control(Widget.of(role, ""));
    }

    private AppControl control(Widget widget) {
        return new AppControl(apps, surface, widget, List.of());
    }

    /** A place, measured from the window's corner, that must look as it did. The picture is a workflow's. */
    public AppControl place(int x, int y, String picture) {
        return control(WidgetRole.UNKNOWN)
                .at(x - Patch.WIDTH / 2, y - Patch.HEIGHT / 2, Patch.WIDTH, Patch.HEIGHT)
                .lookingLike(picture);
    }

    /** Clicks the buttons that are named after the number's digits. */
    public void enterOnKeypad(String number) {
        apps.perform(
                surface,
                new Action.Fill(Template.literal(number), Entry.KEYS),
                button(Apps.ANY).target());
    }

    /** Presses a chord such as {@code Control+s}. */
    public void press(String chord) {
        apps.perform(surface, new Action.Press(chord), null);
    }

    /** Turns the wheel by this many notches. */
    public void scroll(int right, int down) {
        apps.perform(surface, new Action.Scroll(right, down), null);
    }

    public void close() {
        apps.perform(surface, new Action.CloseTab(), null);
    }

    /** Waits until the window shows the text, alone or within a longer one. */
    public void check(String text) {
        apps.perform(surface, new Action.Check(Apps.template(text)), null);
    }

    /** Waits until the call before has opened a window of this app with the title, or has given it to one. */
    public void awaitWindow(String title) {
        apps.await(surface, new Effect.Window(Apps.template(title), true));
    }

    public void awaitClosed(String title) {
        apps.await(surface, new Effect.Window(Apps.template(title), false));
    }

    /** Waits until any window of this app shows the text. */
    public void awaitText(String text) {
        apps.await(surface, new Effect.Text(Apps.template(text)));
    }

    /** Waits until no control has this as its whole text. */
    public void awaitGone(String text) {
        apps.await(surface, new Effect.Gone(Apps.template(text)));
    }
}
