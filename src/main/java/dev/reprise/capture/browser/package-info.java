/** The browser recorder: one thread talks to Chrome and queues what it sees, and the recording's thread logs it. */
@NullMarked
package dev.reprise.capture.browser;

import org.jspecify.annotations.NullMarked;
