/** Where Reprise keeps things, and how they reach the disk: named safely, owner-only, and whole or not at all. */
@NullMarked
package dev.reprise.store;

import org.jspecify.annotations.NullMarked;
