package dev.reprise.replay;

import dev.reprise.privacy.Redactor;
import org.jspecify.annotations.Nullable;

/** What the steps of one run share. {@code assisting} is null for a run with no model. */
record RunInProgress(
        Plan plan,
        Performer performer,
        Redactor redactor,
        Attendant attendant,
        Replay.Listener listener,
        @Nullable Assisting assisting,
        Bindings values,
        Ledger ledger,
        WriteTally writes) {}
