/** One class for each use case. The command line and the other adapters only call these. */
@NullMarked
package dev.reprise.app;

import org.jspecify.annotations.NullMarked;
