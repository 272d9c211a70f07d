/** Agent skills: a folder that tells an agent when and how to run a workflow, with all that it needs to do so. */
@NullMarked
package dev.reprise.skill;

import org.jspecify.annotations.NullMarked;
