/** The one way to fail in front of a user: a code, a cause and a next step. */
@NullMarked
package dev.reprise.problem;

import org.jspecify.annotations.NullMarked;
