package dev.reprise.capture.desktop;

import dev.reprise.desktop.Node;
import dev.reprise.desktop.Window;
import dev.reprise.element.Patch;
import dev.reprise.element.Widget;
import dev.reprise.event.TargetFact;
import dev.reprise.event.TargetFact.Unresolved.Reason;
import org.jspecify.annotations.Nullable;

/** What an input was aimed at, or why that is unknown. */
sealed interface Aim {
    /** The window that the log names. */
    Window window();

    TargetFact toFact(long forSeq);

    Aim showing(Patch patch);

    /** With nothing that tells which key of a keypad it is. */
    Aim withoutKey();

    /** Without its tick, for a control that may have been read after the input had changed that. */
    default Aim tickUnknown() {
        return this;
    }

    record Found(
            Window window,
            Node node,
            Widget widget,
            @Nullable Patch patch) implements Aim {
        @Override
        public TargetFact toFact(long forSeq) {
            return new TargetFact.Resolved(forSeq, widget, window.box(), patch);
        }

        @Override
        public Aim showing(Patch other) {
            return new Found(window, node, widget, other);
        }

        @Override
        public Found withoutKey() {
            return new Found(window, node, widget.asSecretKey(), null);
        }

        @Override
        public Found tickUnknown() {
            return new Found(window, node, widget.withoutTick(), patch);
        }
    }

    record Missed(
            Window window,
            Reason reason,
            @Nullable String hint,
            @Nullable Patch patch) implements Aim {
        Missed(Window window, Reason reason) {
            this(window, reason, null, null);
        }

        @Override
        public TargetFact toFact(long forSeq) {
            return new TargetFact.Unresolved(forSeq, reason, hint, window.box(), patch);
        }

        @Override
        public Aim showing(Patch other) {
            return new Missed(window, reason, hint, other);
        }

        @Override
        public Aim withoutKey() {
            return new Missed(window, reason, hint, null);
        }
    }
}
