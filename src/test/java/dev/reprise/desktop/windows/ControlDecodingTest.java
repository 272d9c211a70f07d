package dev.reprise.desktop.windows;

import static dev.reprise.desktop.windows.api.Msaa.ROLE_SYSTEM_CLIENT;
import static dev.reprise.desktop.windows.api.Msaa.STATE_SYSTEM_PROTECTED;
import static dev.reprise.desktop.windows.api.Uia.UIA_ControlTypePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_EditControlTypeId;
import static dev.reprise.desktop.windows.api.Uia.UIA_IsPasswordPropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_IsValuePatternAvailablePropertyId;
import static dev.reprise.desktop.windows.api.Uia.UIA_LegacyIAccessibleStatePropertyId;
import static dev.reprise.desktop.windows.api.Win32.ES_PASSWORD;
import static dev.reprise.desktop.windows.api.Win32.ES_READONLY;
import static dev.reprise.desktop.windows.api.Win32.WS_CAPTION;
import static dev.reprise.desktop.windows.api.Win32.WS_EX_TOOLWINDOW;
import static dev.reprise.desktop.windows.api.Win32.WS_POPUP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Deadline;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Node.State;
import dev.reprise.desktop.Notice;
import dev.reprise.desktop.Window;
import dev.reprise.element.Box;
import dev.reprise.element.WidgetRole;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

final class ControlDecodingTest {
    private static final ControlId.OfWindow ID = new ControlId.OfWindow(7, new Hwnd(1));
    private static final Box BOX = new Box(-300, 10, 100, 20);

    private static Node byClass(String name, int style) {
        WindowClass kind = new WindowClass(name, style, 0);
        return new Node(ID, kind.role(), kind.nameFrom("&Caption"), kind.states(), BOX);
    }

    private static Node byUia(Map<Integer, Object> more) {
        Map<Integer, Object> values = new HashMap<>(
                Map.of(UIA_ControlTypePropertyId, UIA_EditControlTypeId, UIA_IsValuePatternAvailablePropertyId, true));
        values.putAll(more);
        return new UiaProperties(values).node(ID);
    }

    @Test
    void aFieldIsAPasswordFieldIfAnyLayerSaysSo() {
        Node ordinary = byUia(Map.of(UIA_IsPasswordPropertyId, false));

        assertThat(List.of(
                        Vocabulary.join(byUia(Map.of(UIA_IsPasswordPropertyId, true)), byClass("Edit", 0)),
                        byUia(Map.of(
                                UIA_IsPasswordPropertyId,
                                false,
                                UIA_LegacyIAccessibleStatePropertyId,
                                STATE_SYSTEM_PROTECTED)),
                        Vocabulary.join(
                                MsaaVocabulary.node(ID, ROLE_SYSTEM_CLIENT, STATE_SYSTEM_PROTECTED, "", BOX),
                                byClass("Edit", 0)),
                        Vocabulary.join(ordinary, byClass("WindowsForms10.EDIT.app.0.141b42a_r9_ad1", ES_PASSWORD)),
                        Vocabulary.join(ordinary, byClass("TMaskEdit", ES_PASSWORD))))
                .allMatch(node -> node.role() == WidgetRole.PASSWORD);
    }

    @Test
    void aControlTakesTypingOnlyIfALayerSaysThatItIsAnOrdinaryField() {
        Node silent = MsaaVocabulary.node(ID, ROLE_SYSTEM_CLIENT, 0, "what was typed", BOX);

        assertThat(List.of(
                        byUia(Map.of(UIA_IsPasswordPropertyId, false)),
                        Vocabulary.join(silent, byClass("WindowsForms10.EDIT.app.0.1_r9", 0))))
                .allMatch(node -> node.is(State.EDITABLE));
        assertThat(List.of(
                        byUia(Map.of()),
                        Vocabulary.join(silent, byClass("Scintilla", 0)),
                        Vocabulary.join(silent, byClass("Edit", ES_READONLY))))
                .allMatch(node -> !node.is(State.EDITABLE) && node.name().isEmpty());
    }

    @Test
    void windowsAreToldApartByClassAndStyle() {
        assertThat(new WindowClass("#32768", WS_POPUP, 0).kind(false)).isEqualTo(Window.Kind.POPUP);
        assertThat(new WindowClass("#32770", WS_CAPTION, 0).kind(true)).isEqualTo(Window.Kind.DIALOG);
        assertThat(new WindowClass("tooltips_class32", WS_POPUP, 0).kind(true)).isEqualTo(Window.Kind.HINT);
        assertThat(new WindowClass("Shell_TrayWnd", WS_POPUP, WS_EX_TOOLWINDOW).kind(false))
                .isEqualTo(Window.Kind.NORMAL);
    }

    @Test
    void offsetsFollowTheLineEndsThatAreDropped() {
        assertThat(Contents.of("a\r\nbc\r\nd", 3, 7)).isEqualTo(new Content("a\nbc\nd", true, 5, "bc\n"));
    }

    @Property(seed = "6", tries = 300)
    void typingOverASelectionIsToldExactly(
            @ForAll @Chars({'a', 'b'}) @StringLength(max = 4) String head,
            @ForAll @Chars({'a', 'b'}) @StringLength(max = 4) String selected,
            @ForAll @Chars({'a', 'b'}) @StringLength(min = 1, max = 4) String typed,
            @ForAll @Chars({'a', 'b'}) @StringLength(max = 4) String tail) {
        Content before = Contents.of(head + selected + tail, head.length(), head.length() + selected.length());
        int caret = head.length() + typed.length();

        assertThat(Contents.edit(ID, before, Contents.of(head + typed + tail, caret, caret)))
                .isEqualTo(Optional.of(new Notice.Inserted(ID, typed)).filter(edit -> !typed.equals(selected)));
    }

    @Test
    void aLayerThatHangsIsPassedOverInTimeAndIsNeverAskedLate() throws InterruptedException {
        CompletableFuture<Void> thaw = new CompletableFuture<>();
        AtomicInteger asked = new AtomicInteger();
        App app = new App(List.of(
                source(() -> {
                    asked.incrementAndGet();
                    thaw.join();
                    return byClass("Static", 0);
                }),
                source(() -> byClass("Button", 0))));

        for (int round = 0; round < 2; round++) {
            assertThat(new LayeredTree(app, ID, Deadline.after(Duration.ofMillis(1500))).root())
                    .contains(byClass("Button", 0));
        }
        thaw.complete(null);
        ExecutorService first = app.sources().get(0).thread();
        app.close();
        assertThat(first.awaitTermination(30, TimeUnit.SECONDS)).isTrue();
        assertThat(asked).hasValue(1);
    }

    private static App.Source source(Supplier<Node> read) {
        Object layer = Proxy.newProxyInstance(
                Layer.class.getClassLoader(),
                new Class<?>[] {Layer.class},
                (self, method, arguments) -> method.getName().equals("read") ? Optional.of(read.get()) : null);
        return new App.Source((Layer) layer, Executors.newSingleThreadExecutor());
    }
}
