package dev.reprise.event;

/**
 * One line of a recording.
 *
 * @param seq its place in the log, from 1
 * @param t milliseconds from the start of the recording
 */
public record Event(long seq, long t, Place place, Fact fact) {
    /** Stands for any value that is not kept. Its length says nothing about the value's. */
    public static final String MASK = "***MASKED***";
}
