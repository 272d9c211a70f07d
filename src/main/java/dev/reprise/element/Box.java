package dev.reprise.element;

/** A rectangle in CSS pixels, or on a desktop in the screen's own. */
public record Box(int x, int y, int width, int height) {
    public Box scaled(double factor) {
        return new Box((int) (x * factor), (int) (y * factor), (int) Math.ceil(width * factor), (int)
                Math.ceil(height * factor));
    }

    public Box moved(int right, int down) {
        return new Box(x + right, y + down, width, height);
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public boolean contains(Point point) {
        return point.x() >= x && point.x() < right() && point.y() >= y && point.y() < bottom();
    }

    /** The same point, measured from this box's corner. */
    public Point within(Point point) {
        return new Point(point.x() - x, point.y() - y);
    }

    /** The point that lies this far from the corner. */
    public Point at(Point within) {
        return new Point(x + within.x(), y + within.y());
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    /** The part that both cover, which has no area if they are apart. */
    public Box overlap(Box other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        return new Box(
                left,
                top,
                Math.max(0, Math.min(right(), other.right()) - left),
                Math.max(0, Math.min(bottom(), other.bottom()) - top));
    }

    /** The smallest box that holds both. */
    public Box around(Box other) {
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    public long area() {
        return (long) width * height;
    }
}
