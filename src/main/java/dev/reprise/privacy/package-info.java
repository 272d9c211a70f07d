/** What counts as a secret, and the one way to take secrets out of text and events before they are written. */
@NullMarked
package dev.reprise.privacy;

import org.jspecify.annotations.NullMarked;
