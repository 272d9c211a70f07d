/**
 * The small window that shows a running recording and steers it.
 * It knows only {@link dev.reprise.app.Controls}, and decides nothing about the recording.
 */
@NullMarked
package dev.reprise.control;

import org.jspecify.annotations.NullMarked;
