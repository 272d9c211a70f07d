/** The facts that a recorder logs, as values, and their form in {@code events.jsonl}. */
@NullMarked
package dev.reprise.event;

import org.jspecify.annotations.NullMarked;
