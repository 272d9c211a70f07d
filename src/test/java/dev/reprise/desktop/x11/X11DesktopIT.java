package dev.reprise.desktop.x11;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.desktop.Input;
import dev.reprise.desktop.InputFeed;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Widgets;
import dev.reprise.desktop.Window;
import dev.reprise.desktop.WindowStack;
import dev.reprise.element.Point;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.testing.AtAWorkstation;
import dev.reprise.testing.Fingers;
import dev.reprise.testing.Patience;
import dev.reprise.testing.Workstation;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The native layer on real apps of three toolkits. */
final class X11DesktopIT extends AtAWorkstation {

    @Test
    void aGtkEditorIsReadThroughItsTabsAndItsMenus() {
        desk.launch("Mousepad", "mousepad", "--disable-server");
        person.type("Zoë");
        assertThat(hit(WidgetRole.TEXTBOX, "").multiline()).isTrue();
        Patience.await("the text").until(() -> person.read(WidgetRole.TEXTBOX, ""), "Zoë"::equals);
        Window window = person.window("Mousepad");
        assertThat(window.process()).isEqualTo("mousepad");
        assertThat(treeOf(window).focused().map(Node::role)).contains(WidgetRole.TEXTBOX);

        person.click(WidgetRole.MENU, "File");

        assertThat(hit(WidgetRole.MENU_ITEM, "Save As...").ancestors())
                .contains(new Widget.Ancestor(WidgetRole.MENU, "File"));

        person.press("Escape");
        person.rightClick(WidgetRole.TEXTBOX, "");

        assertThat(hit(WidgetRole.MENU_ITEM, "Select All").name()).isEqualTo("Select All");
    }

    @Test
    void aQtFormGivesLabelsRowsAndItsPasswordField() {
        desk.launchQtForm(Workstation.QT_SWITCH);

        assertThat(hit(WidgetRole.TEXTBOX, "Customer").caption()).contains("Customer");
        assertThat(hit(WidgetRole.PASSWORD, "PIN").caption()).contains("PIN");
        assertThat(hit(WidgetRole.CELL, "York").row()).containsExactly("Bo Chen", "York");
        assertThat(hit(WidgetRole.CHECKBOX, "Gift wrap").checked()).isFalse();
    }

    @Test
    void anAppOnADenseScreenIsMeasuredInPixels() {
        Workstation.App form =
                desk.launch(Map.of("GDK_SCALE", "2"), "Sign", "zenity", "--forms", "--title=Sign", "--add-entry=User");

        assertThat(hit(WidgetRole.TEXTBOX, "User").label()).isEqualTo("User");
        person.type("bo");
        person.click(WidgetRole.BUTTON, "OK");

        assertThat(form.result()).isEqualTo("bo\n");
    }

    @Test
    void inputIsObservedWithTheLayoutOfItsMoment() throws InterruptedException {
        desk.launch("Mousepad", "mousepad", "--disable-server");
        StringBuilder seen = new StringBuilder();
        try (InputFeed feed = person.desktop().observeInput()) {
            desk.setLayout("de");
            person.fingers().strike("y=e").strike("q", Fingers.ALT_GR).strike("a", Fingers.CONTROL);
            while (!seen.toString().contains("[")) {
                if (feed.next(Duration.ofSeconds(30)).orElseThrow() instanceof Input.Key key) {
                    seen.append(key.text() == null ? key.modifiers() + key.key() : key.text());
                }
            }
        }
        assertThat(seen).hasToString("zé@[Control]a");
    }

    /** What the hit test finds where the control is, which must be that control. */
    private Widget hit(WidgetRole role, String caption) {
        Point point = person.find(role, caption).centre();
        WindowStack stack = person.desktop().windows().now();
        Window window = stack.at(point).orElseThrow();
        Widgets widgets = new Widgets(treeOf(window), stack.ownerOf(window));
        Widget widget = widgets.describe(widgets.controlAt(point).orElseThrow());
        assertThat(widget.role()).isEqualTo(role);
        return widget;
    }

    private Tree treeOf(Window window) {
        return person.desktop()
                .accessibility()
                .treeOf(window, Duration.ofSeconds(30))
                .orElseThrow();
    }
}
