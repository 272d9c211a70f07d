package dev.reprise.desktop;

import dev.reprise.element.Box;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Half-size pictures of the whole screen, with what must not be seen painted black before anything is encoded. */
public final class Pictures {
    /** What to paint out of each window. */
    public interface Curtains {
        /** Boxes on the screen: the window's frame to hide all of it, and none to hide nothing. */
        List<Box> over(Window window, WindowStack stack);
    }

    private Pictures() {}

    /** A JPEG, or empty if the screen cannot be read. */
    public static Optional<byte[]> take(Windows windows, Screen screen, Curtains curtains) {
        // A window may come, go or move while the pixels are read.
        WindowStack before = windows.now();
        Box bounds = screen.bounds();
        return screen.halfSize(bounds).map(image -> {
            WindowStack after = windows.now();
            paint(image, bounds, before, curtains);
            if (!after.equals(before)) {
                paint(image, bounds, after, curtains);
            }
            return jpeg(image);
        });
    }

    private static void paint(BufferedImage image, Box bounds, WindowStack stack, Curtains curtains) {
        BitSet hidden = new BitSet();
        for (int i = stack.windows().size() - 1; i >= 0; i--) {
            Window window = stack.windows().get(i);
            // A popup may be shaped or see-through, so it is not trusted to cover what is behind it.
            if (window.standsAlone()) {
                mark(hidden, bounds, window.frame(), false);
            }
            curtains.over(window, stack).forEach(box -> mark(hidden, bounds, box, true));
        }
        byte[] pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int from = hidden.nextSetBit(0); from >= 0; from = hidden.nextSetBit(hidden.nextClearBit(from))) {
            Arrays.fill(pixels, 3 * from, 3 * hidden.nextClearBit(from), (byte) 0);
        }
    }

    /** A pixel that is half in the box is hidden with it, and not uncovered with it. */
    private static void mark(BitSet hidden, Box bounds, Box box, boolean hide) {
        Box part = box.overlap(bounds).moved(-bounds.x(), -bounds.y());
        int width = bounds.width() / 2;
        int grow = hide ? 1 : 0;
        int left = (part.x() + 1 - grow) / 2;
        int right = Math.min(width, (part.right() + grow) / 2);
        int bottom = Math.min(bounds.height() / 2, (part.bottom() + grow) / 2);
        for (int y = (part.y() + 1 - grow) / 2; y < bottom && left < right; y++) {
            hidden.set(y * width + left, y * width + right, hide);
        }
    }

    private static byte[] jpeg(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // ImageIO's own stream would go through a temporary file.
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(turnedToRgb(image), "jpeg", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** The encoder copies whole rows in this order, and any other a sample at a time. It reuses the image's memory. */
    private static BufferedImage turnedToRgb(BufferedImage bgr) {
        DataBufferByte buffer = (DataBufferByte) bgr.getRaster().getDataBuffer();
        byte[] pixels = buffer.getData();
        for (int at = 0; at < pixels.length; at += 3) {
            byte blue = pixels[at];
            pixels[at] = pixels[at + 2];
            pixels[at + 2] = blue;
        }
        WritableRaster rgb = Raster.createInterleavedRaster(
                buffer, bgr.getWidth(), bgr.getHeight(), 3 * bgr.getWidth(), 3, new int[] {0, 1, 2}, null);
        return new BufferedImage(bgr.getColorModel(), rgb, false, null);
    }
}
