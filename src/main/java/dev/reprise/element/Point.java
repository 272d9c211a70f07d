package dev.reprise.element;

/** CSS pixels from the top left corner of an element. */
public record Point(int x, int y) {
    /** Whether it is at most this far off, both across and down. */
    public boolean isNear(Point other, int pixels) {
        return Math.abs(x - other.x) <= pixels && Math.abs(y - other.y) <= pixels;
    }
}
