/** Does a workflow's steps in a browser: finds each target, checks it, acts, and waits for the effects. */
@NullMarked
package dev.reprise.replay.browser;

import org.jspecify.annotations.NullMarked;
