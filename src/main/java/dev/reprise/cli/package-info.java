/** The command line: a class for each command, and the one place that wires everything together. */
@NullMarked
package dev.reprise.cli;

import org.jspecify.annotations.NullMarked;
