/** The editable description of a task: inputs, stages, steps and their effects, with its file format and validation. */
@NullMarked
package dev.reprise.workflow;

import org.jspecify.annotations.NullMarked;
