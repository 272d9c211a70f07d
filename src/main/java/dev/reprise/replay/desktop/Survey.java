package dev.reprise.replay.desktop;

import dev.reprise.desktop.Accessibility;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Window;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The controls of a window and of its open menus at one moment. */
final class Survey {
    private static final int MOST_NODES = 6_000;
    private static final int MOST_CHILDREN = 300;
    private static final int DEEPEST = 60;

    /** How much of a window to ask about. Each control costs a few calls, and a folder may list thousands. */
    enum Reach {
        /** What shows, with only the first items of each list. */
        CONTROLS(40),
        /** What shows, and the items that are scrolled out of view. */
        ITEMS(3_000),
        /** Closed menus, other tabs and what is scrolled away, too. */
        HIDDEN(40);

        private final int mostItems;

        Reach(int mostItems) {
            this.mostItems = mostItems;
        }
    }

    private final Reach reach;
    private final Patience patience;
    private final List<Seen> seen = new ArrayList<>();
    private final Set<Node.Handle> handles = new HashSet<>();

    private Survey(Reach reach, Patience patience) {
        this.reach = reach;
        this.patience = patience;
    }

    /** Nothing, for an app that shows no controls. */
    static List<Seen> of(List<Window> surfaces, Accessibility accessibility, Reach reach, Patience patience) {
        Survey survey = new Survey(reach, patience);
        for (Window surface : surfaces) {
            accessibility
                    .treeOf(surface, patience.timeout())
                    .ifPresent(tree -> tree.root().ifPresent(root -> survey.visit(root, null, surface, tree, 0)));
        }
        return survey.seen;
    }

    private void visit(Node node, @Nullable Seen parent, Window surface, Tree tree, int depth) {
        if (seen.size() >= MOST_NODES || depth > DEEPEST || !handles.add(node.handle())) {
            return;
        }
        patience.requireWanted().run();
        Seen here = new Seen(node, parent, surface, tree, seen.size());
        seen.add(here);
        boolean open = parent == null
                || node.is(Node.State.SHOWING)
                || reach == Reach.HIDDEN
                || (reach == Reach.ITEMS && here.holder().isPresent());
        if (open && !isLeaf(node)) {
            for (Node child : tree.children(node, node.role().holdsItems() ? reach.mostItems : MOST_CHILDREN)) {
                visit(child, here, surface, tree, depth + 1);
            }
        }
    }

    private static boolean isLeaf(Node node) {
        return switch (node.role()) {
            case LABEL, IMAGE, SCROLLBAR, SLIDER, PASSWORD -> true;
            case BUTTON, CHECKBOX, RADIO, CELL -> !node.name().isEmpty();
            default -> false;
        };
    }
}
