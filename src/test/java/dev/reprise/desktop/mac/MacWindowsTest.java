package dev.reprise.desktop.mac;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.desktop.Content;
import dev.reprise.desktop.Desktop;
import dev.reprise.desktop.Hands;
import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Widgets;
import dev.reprise.desktop.Window;
import dev.reprise.desktop.mac.StandIn.Switch;
import dev.reprise.element.Box;
import dev.reprise.element.Point;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.testing.Patience;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Windows, controls and pictures on the stand-in, which is built for Linux. */
@EnabledOnOs(OS.LINUX)
@Tag("tools")
final class MacWindowsTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final StandInMac mac = new StandInMac();
    private final Ledger ledger = new Ledger(mac);
    private final Desktop desktop = mac.platform.connect();

    @AfterEach
    void everythingIsReleased() {
        try (mac) {
            desktop.close();
        }
    }

    /** Apps get only a moment for each look, which a busy machine may need several of. */
    private void awaitAt(Point point, String expected) {
        Patience.await(expected)
                .until(
                        () -> desktop.windows()
                                .now()
                                .at(point)
                                .map(window -> window.kind() + " " + window.app() + " " + window.title())
                                .orElse("nothing")
                                .strip(),
                        expected::equals);
    }

    private Window windowOf(Part part) {
        return desktop.windows().now().withId(part.id).orElseThrow();
    }

    private Tree tree() {
        return desktop.accessibility().treeOf(windowOf(ledger.window), PATIENCE).orElseThrow();
    }

    private Node nodeOf(Part part) {
        return tree().at(part.box.centre()).orElseThrow();
    }

    @Test
    void theMenuBarBelongsToTheAppInFrontEvenIfTheSystemDoesNotNameIt() {
        awaitAt(new Point(70, 10), "MENU_BAR ledger");
        mac.namesFocusedApp = false;
        Part notes = mac.show(mac.app(4_200_002, "Notes").add("AXWindow", "Ideas", 0, 300, 200, 200), 0);

        awaitAt(new Point(70, 10), "MENU_BAR notes");
        assertThat(desktop.windows().now().activeId()).isEqualTo(notes.id);

        notes.parent.with("AXFrontmost", false);
        Patience.await("no active window").until(() -> desktop.windows().now().activeId() == 0);
    }

    @Test
    void aSheetIsADialogAndHasTheKeyboard() {
        Part sheet = mac.show(ledger.window.add("AXSheet", "", 150, 120, 300, 100), 0);

        awaitAt(sheet.box.centre(), "DIALOG ledger");
        Patience.await("the sheet's keyboard")
                .until(() -> desktop.windows().now().activeId() == sheet.id);
    }

    @Test
    void theDockCoversOnlyWhatItsIconsDo() {
        Part dock = mac.app(4_200_003, "Dock");
        dock.add("AXList", "", 100, 280, 400, 60);
        mac.show(dock.add("", "", 0, 0, 800, 600), 20);

        awaitAt(new Point(200, 290), "POPUP dock");
        awaitAt(new Point(200, 200), "NORMAL ledger New entry");
    }

    @Test
    void aFrozenAppCostsItsTimeOutAndKeepsItsWindow() {
        awaitAt(new Point(200, 200), "NORMAL ledger New entry");
        Switch.FROZEN_PID.set(Ledger.PID);
        Window window = desktop.windows().now().active().orElseThrow();

        assertThat(window.title()).isEqualTo("New entry");
        assertThatThrownBy(() -> desktop.accessibility()
                        .treeOf(window, Duration.ofMillis(50))
                        .flatMap(Tree::focused))
                .isInstanceOf(NoAnswer.class);
        try (Hands hands = desktop.takeOver()) {
            assertThat(hands.windows().catchesUp(window, Duration.ofMillis(50))).isFalse();
        }
    }

    @Test
    void aFieldIsKnownByItsLabelAndAPasswordByItsSubrole() {
        Widget customer = new Widgets(tree(), windowOf(ledger.window)).describe(nodeOf(ledger.customer));

        assertThat(customer.label()).isEqualTo("Customer");
        assertThat(customer.automationId()).isNull();
        assertThat(customer.box()).isEqualTo(new Box(100, 40, 200, 24));
        assertThat(nodeOf(ledger.password).role()).isEqualTo(WidgetRole.PASSWORD);
        assertThat(nodeOf(ledger.password).handle())
                .isEqualTo(nodeOf(ledger.password).handle())
                .isNotEqualTo(nodeOf(ledger.save).handle());
    }

    @Test
    void aFieldThatTurnsSecureOrWillNotSayIsNotRead() {
        Node field = nodeOf(ledger.customer);

        ledger.customer.with("AXSubrole", "AXSecureTextField");
        assertThat(tree().content(field)).isEmpty();
        ledger.customer.with("AXSubrole", new Attributes.Failure(-25200));
        assertThat(tree().content(field)).isEmpty();
        assertThat(nodeOf(ledger.customer).is(Node.State.EDITABLE)).isFalse();
    }

    @Test
    void ofALongTextThePartAroundTheCaretIsRead() {
        ledger.customer.with("AXValue", "x".repeat(100_000) + "the end 😀");

        Content content = tree().content(nodeOf(ledger.customer)).orElseThrow();

        assertThat(content.whole()).isFalse();
        assertThat(content.text()).endsWith("the end 😀").hasSize(content.caret());
    }

    @Test
    void aCellIsKnownByItsRowAndATableEndsWhereItsScrollAreaDoes() {
        Part table = ledger.window.add("AXScrollArea", "", 300, 210, 200, 40).add("AXTable", "", 300, 210, 200, 900);
        Part row = table.add("AXRow", "", 300, 210, 200, 20);
        row.add("AXCell", "", 300, 210, 100, 20)
                .add("AXTextField", "", 300, 210, 100, 20)
                .with("AXValue", "Bo Chen");
        Part amount = row.add("AXCell", "", 400, 210, 100, 20)
                .add("AXStaticText", "", 400, 210, 100, 20)
                .with("AXValue", "12.50");
        Tree tree = tree();
        Widgets widgets = new Widgets(tree, windowOf(ledger.window));

        Node cell = widgets.controlAt(amount.box.centre()).orElseThrow();

        assertThat(widgets.describe(cell).row()).containsExactly("Bo Chen", "12.50");
        assertThat(tree.parent(cell).flatMap(tree::parent).map(Node::box)).contains(new Box(300, 210, 200, 40));
    }

    @Test
    void aControlOfAnotherWindowIsNotThisOnes() {
        Part vault = mac.show(ledger.app.add("AXWindow", "Vault", 100, 100, 400, 200), 0);
        mac.focus(vault.add("AXTextField", "", 200, 140, 200, 24));

        assertThat(tree().focused()).isEmpty();
        assertThat(tree().at(new Point(210, 150))).isEmpty();
    }

    @Test
    void appsAreWorkedThroughTheirActions() {
        mac.show(mac.app(4_200_002, "Notes").add("AXWindow", "Ideas", 0, 300, 200, 200), 0);
        Part closeButton = ledger.window.add("AXButton", "", 105, 105, 12, 12);
        closeButton.onPress = () -> ledger.saved.add("closed");
        ledger.window.with("AXCloseButton", closeButton);

        try (Hands hands = desktop.takeOver()) {
            Patience.await("its window in front").until(() -> {
                hands.windows().activate(windowOf(ledger.window));
                return desktop.windows().now().activeId() == ledger.window.id;
            });
            hands.controls().setText(nodeOf(ledger.customer), "Zoë", PATIENCE);
            hands.controls().invoke(nodeOf(ledger.save), PATIENCE);
            hands.windows().close(windowOf(ledger.window));
        }
        assertThat(ledger.saved).containsExactly("Zoë/", "closed");
    }

    @Test
    void aPressThatOpensADialogCountsThoughItsAppDoesNotAnswer() {
        ledger.save.with(StandInMac.OPENS_A_DIALOG, true);

        try (Hands hands = desktop.takeOver()) {
            assertThat(hands.controls().invoke(nodeOf(ledger.save), PATIENCE)).isTrue();
        }
        assertThat(ledger.saved).hasSize(1);
    }

    @Test
    void elementsAreReleasedAsJavaLetsGoOfThem() {
        IntStream.range(0, 100).forEach(i -> ledger.window.add("AXButton", "B" + i, 0, 0, 5, 5));
        assertThat(tree().children(tree().root().orElseThrow(), 200)).hasSize(104);

        Patience.await("their release").until(() -> {
            System.gc();
            return tree().root().isPresent() && StandIn.HOOKS.standin_unreleased() < 20;
        });
    }

    @Test
    void aPictureIsHalfTheSizeInPointsAndShowsNothingThroughAWindowThatRefusesCapture() {
        ledger.window.with("kCGWindowSharingState", 0);
        Box bounds = desktop.screen().bounds();

        BufferedImage picture = desktop.screen().halfSize(bounds).orElseThrow();

        assertThat(bounds).isEqualTo(new Box(-400, 0, 1200, 600));
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(600, 300);
        assertThat(picture.getRGB((400 + 620) / 2, 420 / 2)).isEqualTo(0xffff0000);
        assertThat(picture.getRGB((400 + 200) / 2, 200 / 2)).isEqualTo(0xff000000);
        assertThat(picture.getRGB((400 + 700) / 2, 200 / 2)).isEqualTo(0xff808080);
    }
}
