/** The small window that shows a running recording and steers it, and the tray. They show what {@code app} reports, and
 * decide nothing about a recording or a run. */
@NullMarked
package dev.reprise.control;

import org.jspecify.annotations.NullMarked;
