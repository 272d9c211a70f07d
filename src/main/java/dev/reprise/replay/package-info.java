/** The run loop, and what a run leaves behind: its record, its repairs and its report. Each surface supplies a performer. */
@NullMarked
package dev.reprise.replay;

import org.jspecify.annotations.NullMarked;
