/** Small pure passes from a recording's events to a workflow. They go by the events' own times, never by a clock. */
@NullMarked
package dev.reprise.compile;

import org.jspecify.annotations.NullMarked;
