package dev.reprise.capture.desktop;

import dev.reprise.desktop.Accessibility;
import dev.reprise.desktop.NoAnswer;
import dev.reprise.desktop.Node;
import dev.reprise.desktop.Tree;
import dev.reprise.desktop.Widgets;
import dev.reprise.desktop.Window;
import dev.reprise.element.Point;
import dev.reprise.element.Widget;
import dev.reprise.element.WidgetRole;
import dev.reprise.event.TargetFact.Unresolved.Reason;
import dev.reprise.privacy.SecretWords;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** Asks apps about their controls, and never waits long for the same app twice. For the interpreter's thread. */
final class Lookups {
    static final Duration FOR_A_DEED = Duration.ofSeconds(1);

    /** For what is asked only in case it is needed. */
    static final Duration IN_PASSING = Duration.ofMillis(400);

    private static final Duration SIGN_OF_LIFE = Duration.ofMillis(80);
    private static final long DESCRIPTIONS_LAST = 30_000;

    private final Accessibility accessibility;
    private final Boundaries boundaries;
    private final LongSupplier clock;
    private final Set<Long> silent = new HashSet<>();
    private final Map<Long, String> hints = new HashMap<>();
    private final Map<List<?>, Widget> described = new HashMap<>();
    private final Map<Node.Handle, Optional<Node>> layout = new HashMap<>();
    private long describedSince;
    private boolean behind;

    Lookups(Accessibility accessibility, Boundaries boundaries, LongSupplier clock) {
        this.accessibility = accessibility;
        this.boundaries = boundaries;
        this.clock = clock;
    }

    /** While input is coming faster than apps answer, nothing is asked: the answer would be about a later moment. */
    void setBehind(boolean now) {
        behind = now;
    }

    /** Empty if the window has no tree or the question no answer. Throws {@link NoAnswer} if the app is silent. */
    <T> Optional<T> ask(Window window, Duration patience, Function<Tree, Optional<T>> question) {
        if (behind) {
            throw new NoAnswer();
        }
        if (window.pid() == 0) {
            return Optional.empty();
        }
        try {
            if (silent.contains(window.pid())) {
                accessibility.treeOf(window, SIGN_OF_LIFE).ifPresent(Tree::root);
                silent.remove(window.pid());
            }
            return accessibility.treeOf(window, patience).flatMap(question);
        } catch (NoAnswer e) {
            if (patience.compareTo(FOR_A_DEED) >= 0) {
                silent.add(window.pid());
            }
            throw e;
        }
    }

    /** For what the log can do without. */
    <T> Optional<T> tryAsking(Window window, Function<Tree, Optional<T>> question) {
        try {
            return ask(window, FOR_A_DEED, question);
        } catch (NoAnswer e) {
            return Optional.empty();
        }
    }

    Aim at(Seen seen, Point point, Duration patience) {
        Window owner = seen.owner();
        if (!seen.sure()) {
            return new Aim.Missed(owner, Reason.GONE);
        }
        if (!seen.window().box().contains(point)) {
            return new Aim.Missed(owner, seen.window().id() == 0 ? Reason.NOTHING : Reason.FRAME);
        }
        Aim aim = aim(
                seen.window(),
                owner,
                patience,
                tree -> new Widgets(tree, owner)
                        .controlAt(point)
                        .map(hit -> seen.window().kind() == Window.Kind.POPUP
                                ? hit
                                : comboBoxUnder(tree, hit, point).orElse(hit)));
        // A popup that has closed has no tree, which says nothing about its app.
        boolean closed = aim instanceof Aim.Missed missed
                && missed.reason() == Reason.NO_TREE
                && !seen.window().equals(owner)
                && tryAsking(owner, Optional::of).isPresent();
        return closed ? new Aim.Missed(owner, Reason.GONE) : aim;
    }

    /** By the time it is asked, a combo box may have opened its list under the pointer that pressed it. */
    private static Optional<Node> comboBoxUnder(Tree tree, Node hit, Point point) {
        return Optional.of(hit)
                .filter(item -> item.role().isMenuItem() || item.role() == WidgetRole.LIST_ITEM)
                .flatMap(tree::parent)
                .flatMap(tree::parent)
                .filter(box -> box.role() == WidgetRole.COMBOBOX
                        && box.box() != null
                        && box.box().contains(point));
    }

    Aim focusIn(Window window, Duration patience) {
        return aim(window, window, patience, Tree::focused);
    }

    Aim control(Window window, Node.Handle handle) {
        return aim(window, window, FOR_A_DEED, tree -> tree.node(handle));
    }

    /** For a control that was read earlier. */
    Aim described(Window window, Node node) {
        return aim(window, window, FOR_A_DEED, tree -> Optional.of(node));
    }

    private Aim aim(Window window, Window owner, Duration patience, Function<Tree, Optional<Node>> find) {
        try {
            return ask(
                            window,
                            patience,
                            tree -> Optional.of(find.apply(tree)
                                    .filter(node -> !node.role().isWindow())
                                    .<Aim>map(node -> new Aim.Found(owner, node, describe(tree, owner, node), null))
                                    .orElseGet(() ->
                                            new Aim.Missed(owner, isShowing(tree) ? Reason.NOTHING : Reason.GONE))))
                    .orElseGet(() -> window.pid() == 0
                            ? new Aim.Missed(owner, Reason.NOTHING)
                            : new Aim.Missed(owner, Reason.NO_TREE, hintFor(window), null));
        } catch (NoAnswer e) {
            return new Aim.Missed(owner, Reason.TIMEOUT);
        }
    }

    private static boolean isShowing(Tree tree) {
        return tree.root().filter(root -> root.is(Node.State.SHOWING)).isPresent();
    }

    private String hintFor(Window window) {
        return hints.computeIfAbsent(window.pid(), pid -> accessibility.hintFor(window));
    }

    /** One control is described at the hover, the press and the focus, and its ancestors are most of that work. */
    private Widget describe(Tree tree, Window window, Node node) {
        if (node.role() == WidgetRole.PASSWORD) {
            boundaries.hide(node, window);
        }
        boundaries.follow(node, window);
        if (clock.getAsLong() - describedSince > DESCRIPTIONS_LAST) {
            described.clear();
            layout.clear();
            describedSince = clock.getAsLong();
        }
        List<?> key =
                Arrays.asList(node.handle(), node.role(), node.name(), node.box(), node.is(Node.State.CHECKED), window);
        Widget widget = described.get(key);
        // A row's controls stay as they are while its record changes.
        if (widget == null || !widget.row().isEmpty()) {
            widget = new Widgets(tree, window, layout).describe(node);
            described.put(key, widget);
            if (SecretWords.namesSecret(widget)) {
                boundaries.hide(node, window);
            }
        }
        return widget;
    }
}
