package dev.reprise.replay.desktop;

import dev.reprise.desktop.Controls;
import dev.reprise.desktop.CrashWatch;
import dev.reprise.desktop.Desktop;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Window;
import dev.reprise.privacy.PrivacyRules;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What every part of a run on the desktop works with. */
record Workbench(Takeover takeover, AppWindows windows, Gestures gestures, Patience patience) {
    static Workbench of(Takeover takeover, Patience patience, PrivacyRules rules) {
        return new Workbench(
                takeover, new AppWindows(takeover, patience, rules), new Gestures(takeover, patience), patience);
    }

    Desktop desktop() {
        return takeover.desktop();
    }

    CrashWatch crashWatch() {
        return takeover.hands().crashWatch();
    }

    Controls controls() {
        return takeover.hands().controls();
    }

    /** The window's open menus come first, so that an item is known by the popup that shows it. */
    List<Seen> survey(Window window, Survey.Reach reach) {
        return Survey.of(windows.surfacesOf(window), desktop().accessibility(), reach, patience);
    }

    /** The control as it is now. One that has gone has no state and no place. */
    Seen refreshed(Seen seen) {
        Window surface =
                windows.now().withId(seen.surface().id()).or(windows::latest).orElse(seen.surface());
        Optional<Tree> tree = desktop().accessibility().treeOf(surface, patience.timeout());
        Node was = seen.node();
        Node node = tree.flatMap(live -> live.node(was.handle()))
                .orElseGet(() -> new Node(was.handle(), was.role(), was.name(), Set.of(), null));
        return new Seen(node, seen.parent(), surface, tree.orElse(seen.tree()), seen.order());
    }
}
