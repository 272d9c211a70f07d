package dev.reprise.element;

/** A rectangle in CSS pixels. */
public record Box(int x, int y, int width, int height) {
    public Box scaled(double factor) {
        return new Box((int) (x * factor), (int) (y * factor), (int) Math.ceil(width * factor), (int)
                Math.ceil(height * factor));
    }

    public Box moved(int right, int down) {
        return new Box(x + right, y + down, width, height);
    }
}
