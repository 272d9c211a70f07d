/** What identifies a control: its locators, its fingerprint and its record. Pure values, shared by capture and replay. */
@NullMarked
package dev.reprise.element;

import org.jspecify.annotations.NullMarked;
