/** A public class for each use case, which the command line and the other adapters call, and the parts behind them. */
@NullMarked
package dev.reprise.app;

import org.jspecify.annotations.NullMarked;
