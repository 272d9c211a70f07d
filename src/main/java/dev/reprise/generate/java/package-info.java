/** Writes Java: the task from the workflow, and the plumbing round it from templates. */
@NullMarked
package dev.reprise.generate.java;

import org.jspecify.annotations.NullMarked;
