/** A recording's folder and its life: the lock, the session's state, the event log, the timeline and the verdict on it. */
@NullMarked
package dev.reprise.recording;

import org.jspecify.annotations.NullMarked;
