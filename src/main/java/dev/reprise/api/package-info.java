/**
 * Runs a workflow from another Java program. With {@code Problem}, and {@code replay.script} for generated scripts, this
 * is all of Reprise that a program should call; other packages change without notice.
 */
@NullMarked
package dev.reprise.api;

import org.jspecify.annotations.NullMarked;
